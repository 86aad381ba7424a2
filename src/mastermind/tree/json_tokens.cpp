#include "mastermind/tree/json_tokens.hpp"

#include <iterator>
#include <string>

#include "mastermind/base/json.hpp"
#include "mastermind/tree/readers.hpp"

namespace mastermind {
namespace {

/// Receives the SAX events of the JSON parser, and adds the text offset that they lack.
class JsonTokenizer {
 public:
  /// The iterator that the parser reads through, which tells the tokenizer how far it has got.
  struct Cursor {
    // NOLINTBEGIN(readability-identifier-naming): the standard requires these names
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;
    // NOLINTEND(readability-identifier-naming)

    JsonTokenizer* owner;
    std::size_t offset;

    char operator*() const { return owner->text_[offset]; }
    Cursor& operator++() {
      owner->advance_to(++offset);
      return *this;
    }
    friend bool operator==(const Cursor&, const Cursor&) = default;
  };

  JsonTokenizer(std::string_view text, const std::function<void(const JsonToken&)>& visit)
      : text_(text), visit_(&visit) {}

  void run() {
    Json::sax_parse(Cursor{this, 0}, Cursor{this, text_.size()}, this);
    // The parser stops at a zero byte as if the text ended there, so check that it read everything.
    if (read_ < text_.size()) throw error_at(text_, read_ - 1, Message("tree.trailing_text"));
  }

  bool start_object(std::size_t /*size*/) { return emit(Kind::object); }
  bool start_array(std::size_t /*size*/) { return emit(Kind::array); }
  bool end_object() { return emit(Kind::end); }
  bool end_array() { return emit(Kind::end); }
  bool key(const std::string& name) { return emit_text(Kind::key, name); }
  bool string(const std::string& value) { return emit_text(Kind::string, value); }
  bool number_integer(std::int64_t value) { return emit_text(Kind::number, std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) { return emit_text(Kind::number, std::to_string(value)); }
  bool number_float(double /*value*/, const std::string& digits) { return emit_text(Kind::number, digits); }
  bool boolean(bool /*value*/) { return emit(Kind::literal); }
  bool null() { return emit(Kind::literal); }
  bool binary(const Json::binary_t& /*value*/) { return emit(Kind::literal); }

  [[nodiscard]] bool parse_error(std::size_t position, const std::string& /*token*/,
                                 const Json::exception& /*error*/) const {
    if (position > text_.size()) throw error_at(text_, text_.size(), Message("tree.cut_short"));
    throw error_at(text_, position - 1, Message("tree.not_json"));
  }

 private:
  using Kind = JsonToken::Kind;

  /// Limits the distance between strings or numbers, because the parser buffers everything since the last one began.
  void advance_to(std::size_t offset) {
    constexpr std::size_t max_run = 1 << 20;
    read_ = offset;
    if (read_ - run_start_ > max_run)
      throw error_at(text_, run_start_, Message("tree.long_run").with("limit", max_run));
  }

  bool emit(Kind kind, std::string_view text = {}) {
    const std::size_t start = kind == Kind::end ? read_ - 1 : text_.find_first_not_of(" \t\r\n,:", last_token_end_);
    last_token_end_ = read_;
    (*visit_)({kind, start, text});
    return true;
  }

  bool emit_text(Kind kind, std::string_view text) {
    run_start_ = read_;
    return emit(kind, text);
  }

  std::string_view text_;
  const std::function<void(const JsonToken&)>* visit_;
  std::size_t read_ = 0;
  std::size_t last_token_end_ = 0;
  std::size_t run_start_ = 0;
};

}  // namespace

void for_each_json_token(std::string_view text, const std::function<void(const JsonToken&)>& visit) {
  JsonTokenizer(text, visit).run();
}

}  // namespace mastermind
