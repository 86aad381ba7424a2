#include "mastermind/tree/write.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <ostream>
#include <string>

#include "mastermind/base/stop_poller.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/rules/rules_json.hpp"
#include "mastermind/tree/write_csv.hpp"

namespace mastermind {
namespace {

constexpr std::uint64_t effort_per_node = 300;

/// Escapes text for a quoted string of JSON or DOT. Colour names have no control characters, so those need no escaping.
std::string backslashed(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    if (byte == '"' || byte == '\\') escaped += '\\';
    escaped += byte;
  }
  return escaped;
}

/// Writes each guess on its own line, so that two strategies can be compared with diff.
void write_json_node(std::ostream& out, StopPoller& poller, const Rules& rules, const StrategyNode& node,
                     std::size_t depth) {
  poller.tick(effort_per_node);
  out << R"({"guess":")" << backslashed(to_text(rules, node.guess)) << '"';
  const char* separator = R"(,"next":{)";
  for (const StrategyBranch& branch : node.next) {
    out << separator << '\n' << std::string(depth, ' ') << '"' << to_text(rules, branch.answer) << "\":";
    write_json_node(out, poller, rules, branch.node, depth + 1);
    separator = ",";
  }
  out << (node.next.empty() ? "}" : "}}");
}

void write_json_tree(std::ostream& out, StopPoller& poller, const StrategyTree& tree) {
  out << R"({"format":")" << (tree.rows.empty() ? strategy_format_name : continuation_format_name) << R"(","version":)"
      << strategy_format_version << ",\n"
      << R"("rules":)" << rules_to_json(tree.rules).dump() << ",\n";
  Json rows = Json::array();
  for (const Row& row : tree.rows) rows.push_back(to_text(tree.rules, row));
  if (!rows.empty()) out << R"("rows":)" << rows.dump() << ",\n";
  out << R"("tree":)";
  write_json_node(out, poller, tree.rules, tree.root, 1);
  out << "}\n";
}

void write_braces_node(std::ostream& out, StopPoller& poller, const StrategyNode& node) {
  poller.tick(effort_per_node);
  if (!node.next.empty()) out << '{';
  for (const Color color : node.guess) out << static_cast<char>('A' + color);
  const char* separator = ":{";
  for (const StrategyBranch& branch : node.next) {
    out << separator << branch.answer.exact << branch.answer.misplaced << ':';
    write_braces_node(out, poller, branch.node);
    separator = ",";
  }
  if (!node.next.empty()) out << "}}";
}

/// Writes a node as number `number`, followed by its descendants. Returns the next unused number.
std::size_t write_dot_node(std::ostream& out, StopPoller& poller, const Rules& rules, const StrategyNode& node,
                           std::size_t number) {
  poller.tick(effort_per_node);
  std::string label;
  for (const char byte : backslashed(to_text(rules, node.guess))) {
    label += byte;
    if (byte == '&') label += "amp;";  // Graphviz reads HTML entities in labels
  }
  out << "  n" << std::to_string(number) << " [label=\"" << label << "\"];\n";
  std::size_t child = number + 1;
  for (const StrategyBranch& branch : node.next) {
    out << "  n" << std::to_string(number) << " -> n" << std::to_string(child) << " [label=\""
        << to_text(rules, branch.answer) << "\"];\n";
    child = write_dot_node(out, poller, rules, branch.node, child);
  }
  return child;
}

void write_dot_tree(std::ostream& out, StopPoller& poller, const StrategyTree& tree) {
  out << "digraph strategy {\n  rankdir=LR;\n  node [shape=box, style=rounded, fontname=monospace];\n";
  write_dot_node(out, poller, tree.rules, tree.root, 0);
  out << "}\n";
}

/// Draws branches as an indented tree. The vertical lines lead the eye from one answer to the next, which may be pages
/// away.
void write_text_branches(std::ostream& out, StopPoller& poller, const Rules& rules, const StrategyNode& node,
                         const std::string& margin) {
  poller.tick(effort_per_node);
  // Sort by the written answer, which is what a reader looks up. Under `present` that differs from the tree's order.
  std::map<std::string, const StrategyNode*> by_answer;
  for (const StrategyBranch& branch : node.next) by_answer[to_text(rules, branch.answer)] = &branch.node;
  for (const auto& [answer, child] : by_answer) {
    const bool last = child == by_answer.rbegin()->second;
    out << margin << (last ? "└─ " : "├─ ") << answer << " → " << to_text(rules, child->guess) << '\n';
    write_text_branches(out, poller, rules, *child, margin + (last ? "   " : "│  "));
  }
}

void write_text_tree(std::ostream& out, StopPoller& poller, const StrategyTree& tree, Language language) {
  constexpr std::array repeats_keys{"tree.text.repeats_both", "tree.text.repeats_guess", "tree.text.repeats_none"};
  constexpr std::array answer_keys{"tree.text.pegs", "tree.text.positions", "tree.text.present",
                                   "tree.text.present_each", "tree.text.placed"};
  static_assert(answer_keys.size() == names_of(FeedbackRule{}).size());
  const Rules& rules = tree.rules;
  std::vector<Message> colors;
  std::transform(rules.palette.begin(), rules.palette.end(), std::back_inserter(colors), Message::text);
  const Message heading = Message("tree.text.heading")
                              .with("pegs", rules.pegs)
                              .with("colors", Message::all_of(colors))
                              .with("repeats", Message(repeats_keys.at(static_cast<std::size_t>(rules.repeats))))
                              .with("answers", Message(answer_keys.at(static_cast<std::size_t>(rules.feedback))));
  out << heading.in(language) << "\n\n";
  if (!tree.rows.empty()) out << Message("tree.text.rows").in(language) << '\n';
  for (const Row& row : tree.rows) out << "  " << to_text(rules, row) << (&row == &tree.rows.back() ? "\n\n" : "\n");
  out << to_text(rules, tree.root.guess) << '\n';
  write_text_branches(out, poller, rules, tree.root, "");
}

}  // namespace

void write_strategy(std::ostream& out, const StrategyTree& tree, TreeFormat format, Language language,
                    const Work& work) {
  require_format(tree.rules, tree.rows, format);
  StopPoller poller(work);
  switch (format) {
    case TreeFormat::json:
      write_json_tree(out, poller, tree);
      break;
    case TreeFormat::braces:
      write_braces_node(out, poller, tree.root);
      out << '\n';
      break;
    case TreeFormat::dot:
      write_dot_tree(out, poller, tree);
      break;
    case TreeFormat::csv:
      write_csv_games(out, tree, work);
      break;
    case TreeFormat::text:
      write_text_tree(out, poller, tree, language);
      break;
  }
}

}  // namespace mastermind
