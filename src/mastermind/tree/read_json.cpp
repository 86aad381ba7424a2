#include <algorithm>
#include <array>
#include <bitset>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "mastermind/base/utf8.hpp"
#include "mastermind/rules/notation.hpp"
#include "mastermind/rules/rules_json.hpp"
#include "mastermind/tree/builder.hpp"
#include "mastermind/tree/json_tokens.hpp"
#include "mastermind/tree/read.hpp"
#include "mastermind/tree/readers.hpp"

namespace mastermind {
namespace {

/// What a JSON value stands for in a strategy file.
enum class JsonSlot : std::uint8_t { document, format, version, rules, rows, node, guess, next, ignored };

struct StrategyField {
  JsonSlot parent;
  std::string_view name;
  JsonSlot slot;
  bool required;
};

/// The keys that the reader knows; it ignores any others. The values inside `rules` are parsed by `rules_from_json`.
constexpr std::array<StrategyField, 11> strategy_fields{{
    {JsonSlot::node, "guess", JsonSlot::guess, true},
    {JsonSlot::node, "next", JsonSlot::next, false},
    {JsonSlot::document, "format", JsonSlot::format, true},
    {JsonSlot::document, "version", JsonSlot::version, true},
    {JsonSlot::document, "rules", JsonSlot::rules, true},
    {JsonSlot::document, "rows", JsonSlot::rows, false},
    {JsonSlot::document, "tree", JsonSlot::node, true},
    {JsonSlot::rules, "pegs", JsonSlot::ignored, false},
    {JsonSlot::rules, "palette", JsonSlot::ignored, false},
    {JsonSlot::rules, "repeats", JsonSlot::ignored, false},
    {JsonSlot::rules, "feedback", JsonSlot::ignored, false},
}};

/// Reads the `json` format. The tree needs the rules, and the rules need the version, but keys may come in any order.
/// So each pass through the file skips what it cannot read yet, and passes repeat until the tree has been read.
class JsonStrategyReader {
 public:
  JsonStrategyReader(std::string_view text, Work work) : text_(text), work_(std::move(work)) {}

  StrategyTree read() {
    while (!builder_) {
      slot_ = JsonSlot::document;
      for_each_json_token(text_, [this](const JsonToken& token) { visit(token); });
    }
    StrategyTree tree = builder_->finish();
    if (is_continuation_) tree.rows = read_rows();
    return tree;
  }

 private:
  using Kind = JsonToken::Kind;

  struct Container {
    JsonSlot slot;
    std::size_t offset;
    std::bitset<strategy_fields.size()> seen{};
  };

  void visit(const JsonToken& token) {
    if (token.kind == Kind::key) {
      slot_ = slot_of_key(token);
      return;
    }
    if (token.kind == Kind::end) {
      leave(token);
    } else {
      take_value(token);
    }
    slot_ = JsonSlot::ignored;  // the items of an array have no key
  }

  JsonSlot slot_of_key(const JsonToken& key) {
    Container& parent = containers_.back();
    key_ = key.text;
    if (parent.slot == JsonSlot::next) return open_branch(key);
    for (std::size_t i = 0; i < strategy_fields.size(); ++i) {
      const StrategyField& known = strategy_fields[i];
      if (known.parent != parent.slot || known.name != key.text) continue;
      if (parent.seen[i]) fail(key.offset, Message("tree.duplicate_key").with("key", key.text));
      parent.seen.set(i);
      if (!can_read(known.slot)) return JsonSlot::ignored;
      if (known.slot == JsonSlot::node && rules_) builder_ = std::make_unique<TreeBuilder>(text_, *rules_, work_);
      return known.slot;
    }
    return JsonSlot::ignored;
  }

  [[nodiscard]] bool can_read(JsonSlot slot) const {
    if (slot == JsonSlot::version) return format_read_;
    if (slot == JsonSlot::rules) return version_read_;
    return slot != JsonSlot::node || rules_.has_value();
  }

  JsonSlot open_branch(const JsonToken& key) {
    const Rules& rules = builder_->rules();
    const std::optional<Feedback> answer = feedback_from_text(rules, key.text);
    if (!answer) {
      fail(key.offset,
           Message("tree.bad_answer").with("answer", excerpt(key.text)).with("example", to_text(rules, Feedback{})));
    }
    builder_->open(*answer, key.offset);
    return JsonSlot::node;
  }

  void take_value(const JsonToken& value) {
    const auto require = [&](Kind kind) {
      if (value.kind != kind) fail(value.offset, bad_field(excerpt(key_)).message());
    };
    if (slot_ == JsonSlot::format) {
      is_continuation_ = value.text == continuation_format_name;
      if (value.text != strategy_format_name && !is_continuation_) fail(value.offset, Message("tree.other_format"));
      format_read_ = true;
    } else if (slot_ == JsonSlot::version) {
      require(Kind::number);
      take_version(value);
    } else if (slot_ == JsonSlot::guess) {
      require(Kind::string);
      take_guess(value);
    } else if (slot_ != JsonSlot::ignored && slot_ != JsonSlot::rows) {
      require(Kind::object);
    }
    if (value.kind == Kind::object || value.kind == Kind::array) enter(value);
  }

  void take_version(const JsonToken& value) {
    const std::string known = std::to_string(strategy_format_version);
    if (value.text != known && value.text != known + ".0") {
      fail(value.offset, Message("tree.other_version").with("version", excerpt(value.text)).with("known", known));
    }
    version_read_ = true;
  }

  void take_guess(const JsonToken& value) {
    const Rules& rules = builder_->rules();
    const std::optional<Code> guess = code_from_text(rules, value.text);
    if (!guess) {
      std::vector<Message> colors;
      std::transform(rules.palette.begin(), rules.palette.end(), std::back_inserter(colors), Message::text);
      fail(value.offset, Message("tree.bad_guess")
                             .with("guess", excerpt(value.text))
                             .with("pegs", rules.pegs)
                             .with("colors", Message::all_of(colors)));
    }
    builder_->set_guess(*guess, value.offset);
  }

  void enter(const JsonToken& start) {
    constexpr std::size_t max_nesting = 256;
    static_assert(max_nesting > 2 * max_strategy_depth + 1);
    if (containers_.size() == max_nesting) fail(start.offset, Message("json.too_deep").with("limit", max_nesting));
    containers_.push_back({slot_, start.offset});
  }

  void leave(const JsonToken& end) {
    const Container closed = containers_.back();
    containers_.pop_back();
    for (std::size_t i = 0; i < strategy_fields.size(); ++i) {
      const StrategyField& known = strategy_fields[i];
      if (known.parent != closed.slot || !known.required || closed.seen[i]) continue;
      fail(closed.offset,
           known.slot == JsonSlot::format ? Message("tree.other_format") : bad_field(known.name).message());
    }
    if (closed.slot == JsonSlot::node) builder_->close();
    if (closed.slot == JsonSlot::rules) take_rules(closed.offset, end.offset + 1);
    if (closed.slot == JsonSlot::rows) rows_text_ = text_.substr(closed.offset, end.offset + 1 - closed.offset);
  }

  [[nodiscard]] std::vector<Row> read_rows() const {
    try {
      const Json holder{{"rows", rows_text_.empty() ? Json() : parse_json(rows_text_)}};
      std::vector<Row> rows;
      for (const std::string& text : strings_field(holder, "rows")) {
        const std::optional<Row> row = row_from_text(*rules_, text);
        if (!row || !is_legal(*rules_, row->guess, Role::guess)) throw bad_field("rows");
        rows.push_back(*row);
      }
      return rows;
    } catch (const Error& error) {
      fail(rows_text_.empty() ? 0 : rows_text_.data() - text_.data(), error.message());
    }
  }

  void take_rules(std::size_t start, std::size_t end) {
    try {
      rules_ = rules_from_json(parse_json(text_.substr(start, end - start)));
    } catch (const Error& error) {
      fail(start, error.message());
    }
  }

  [[noreturn]] void fail(std::size_t offset, const Message& cause) const { throw error_at(text_, offset, cause); }

  std::string_view text_;
  Work work_;
  std::vector<Container> containers_;   // the open objects and arrays
  JsonSlot slot_ = JsonSlot::document;  // what the next value stands for
  std::string key_;                     // the key of the next value, for error messages
  bool format_read_ = false;
  bool is_continuation_ = false;
  std::string_view rows_text_;  // parsed last, since the rows may come before the rules
  bool version_read_ = false;
  std::optional<Rules> rules_;
  std::unique_ptr<TreeBuilder> builder_;  // null until the reader reaches the tree
};

}  // namespace

StrategyTree read_json_strategy(std::string_view text, const Work& work) {
  return JsonStrategyReader(text, work).read();
}

}  // namespace mastermind
