#include <array>

#include "classroom/marks/words.hpp"

namespace mastermind::classroom {
namespace {

struct KnownError {
  std::string_view words;  ///< A part of Python's message, in at least one of its versions.
  const char* meaning;
};

// In both lists the first match wins, so the more specific words come first.
constexpr std::array<KnownError, 11> known_syntax_errors{{
    {"U+00A0", "python.no_break_space"},
    {"indent", "python.indentation"},
    {"expected ':'", "python.colon"},
    {"never closed", "python.bracket"},
    {"unmatched", "python.bracket"},
    {"does not match opening", "python.bracket"},
    {"string literal", "python.quote"},
    {"'=='", "python.equals"},
    {"outside function", "python.return_outside"},
    {"invalid character", "python.character"},
    {"null byte", "python.not_text"},
}};

constexpr std::array<KnownError, 23> known_exceptions{{
    {"IndexError", "python.index"},
    {"PermissionError", "python.permission"},
    {"KeyError", "python.key"},
    {"UnboundLocalError", "python.unbound"},
    {"NameError", "python.name"},
    {"RecursionError", "python.recursion"},
    {"ZeroDivisionError", "python.zero"},
    {"'NoneType' object", "python.none"},
    {"AttributeError: module", "python.module_attribute"},
    {"function_or_method' object has no", "python.hidden_module"},
    {"AttributeError", "python.attribute"},
    {"positional argument", "python.arguments"},
    {"does not support item", "python.immutable"},
    {"not callable", "python.not_callable"},
    {"not subscriptable", "python.not_subscriptable"},
    {"not iterable", "python.not_iterable"},
    {"indices must be integers", "python.indices"},
    {"unhashable", "python.unhashable"},
    {"TypeError", "python.types"},
    {"not in list", "python.absent"},
    {"substring not found", "python.absent"},
    {"invalid literal", "python.not_a_number"},
    {"to unpack", "python.unpack"},
}};

std::optional<Message> meaning_among(std::span<const KnownError> known, const std::string& text) {
  for (const KnownError& error : known) {
    if (text.find(error.words) != std::string::npos) return Message(error.meaning);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Message> meaning_of(const Problem& problem) {
  if (!problem.input_name.empty()) return Message("python.typed").with("name", problem.input_name);
  if (problem.kind == Problem::Kind::timeout || problem.kind == Problem::Kind::output) return Message("python.endless");
  if (problem.kind == Problem::Kind::module) return Message("python.module");
  if (problem.kind == Problem::Kind::input) return Message("python.input");
  if (problem.kind == Problem::Kind::exception) return meaning_among(known_exceptions, problem.text);
  if (problem.kind != Problem::Kind::syntax || !problem.too_old_python.empty()) return std::nullopt;
  return meaning_among(known_syntax_errors, problem.text).value_or(Message("python.syntax"));
}

}  // namespace mastermind::classroom
