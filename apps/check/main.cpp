// Checks a certificate of `mastermind solve`, whose format docs/certificates.md gives. This file is meant to be read
// whole by someone who doubts a result: it shares no code with the solver, and takes nothing in a certificate on trust.
//
// The *total* of a set of secrets is the least sum, over those secrets, of the guesses that a strategy makes, or
// `never` if no strategy wins within the guesses left. A certificate holds a strategy, which is replayed, and lemmas of
// the form "this set totals at least so much". Each lemma is checked against every guess, by the lemmas before it.

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>
#include <numeric>
#include <optional>
#include <random>
#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

namespace checker {

using Json = nlohmann::ordered_json;
using Code = char16_t;       // a code's pegs, read as the digits of one number
using Set = std::u16string;  // codes in increasing order
using Answer = std::uint8_t;
using Total = std::int64_t;
using Words = std::span<const std::string_view>;

// The version is repeated here so that this file builds alone. A test checks that it equals the project's.
constexpr const char* version = "1.0.0";
// Raise this revision whenever a change makes the checker refuse a certificate that it used to accept.
constexpr int revision_of_checks = 2;

constexpr Total never = Total{1} << 40;
constexpr int no_limit = 1 << 20;  // more guesses than any set has codes

constexpr int max_pegs = 16;
constexpr int max_colors = 26;
constexpr int max_codes = 1 << 16;
constexpr int max_answers = 256;
constexpr int max_depth = 1000;
constexpr std::size_t max_line_bytes = 1 << 13;
constexpr std::size_t max_lemma_bytes = std::size_t{1} << 32;

/// Thrown when the file is not a well-formed certificate.
struct Unreadable : std::runtime_error {
  using std::runtime_error::runtime_error;
};
/// Thrown when a well-formed certificate does not prove its claim.
struct Invalid : std::runtime_error {
  using std::runtime_error::runtime_error;
};

void expect(bool is_well_formed, const char* cause) {
  if (!is_well_formed) throw Unreadable(cause);
}
void require(bool holds, const char* cause) {
  if (!holds) throw Invalid(cause);
}

Total read_number(std::string_view word, Total least, Total most) {
  Total number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  expect(error == std::errc() && end == word.data() + word.size() && word[0] != '-', "A number is expected.");
  expect(number >= least && number <= most, "A number is out of range.");
  return number;
}

Total read_field(const Json& object, const char* name, Total least, Total most) {
  expect(object.at(name).is_number_integer(), "The header needs whole numbers.");
  return read_number(object.at(name).dump(), least, most);
}

/// Reads a word of `count` letters as numbers below `range`, where A is 0.
std::vector<int> read_letters(std::string_view word, int count, int range) {
  expect(std::ssize(word) == count, "A word has the wrong number of letters.");
  std::vector<int> numbers;
  for (const char letter : word) {
    expect(letter >= 'A' && letter < 'A' + range, "A letter is out of range.");
    numbers.push_back(letter - 'A');
  }
  return numbers;
}

// ---- The rules of the game ----

class Game {
 public:
  explicit Game(const Json& rules)
      : pegs(read_field(rules, "pegs", 1, max_pegs)),
        palette(rules.at("palette").get<std::vector<std::string>>()),
        colors(static_cast<int>(palette.size())),
        repeats(rules.at("repeats").get<std::string>()),
        feedback(rules.at("feedback").get<std::string>()) {
    expect(colors >= 2 && colors <= max_colors, "A palette has 2 to 26 colours.");
    expect(repeats == "both" || repeats == "guess" || repeats == "none", "The rule on repeats is unknown.");
    expect(counts_pegs || marks_pegs_ || counts_each_ || only_placed_, "The feedback rule is unknown.");
    for (int peg = 0; peg < pegs; ++peg) expect((codes *= colors) <= max_codes, "The board has over 65536 codes.");
    for (int code = 0; code < codes; ++code) add_code(code);
    expect(!secrets.empty(), "The rules allow no secret.");
    expect(!marks_pegs_ || pegs <= 5, "Under \"positions\", the board has over 5 pegs.");
    win = score(0, 0);
    // Under rules that count pegs, one answer never occurs: all the pegs but one well placed, and that one misplaced.
    answers = counts_pegs ? win : win + 1;
    rows_.resize(codes);
    presences_.resize(codes);
  }

  /// Answers are numbered by their pegs present, then by those well placed. This is the first number for `present`
  /// pegs.
  static int first_answer_with(int present) { return present * (present + 1) / 2; }

  [[nodiscard]] Answer score(Code secret_code, Code guess_code) const {
    const Pegs& secret = pegs_of[secret_code];
    const Pegs& guess = pegs_of[guess_code];
    std::array<std::uint8_t, max_colors> unmatched{};  // for each colour, the secret's pegs that can still be matched
    int exact = 0;
    for (int peg = 0; peg < pegs; ++peg) {
      exact += static_cast<int>(secret[peg] == guess[peg]);
      unmatched[secret[peg]] += static_cast<int>(secret[peg] != guess[peg] || counts_each_);
    }
    int present = exact;
    int marks = 0;
    for (int peg = 0; peg < pegs; ++peg) {
      const int well_placed = static_cast<int>(secret[peg] == guess[peg]);
      const int misplaced = (1 - well_placed) & static_cast<int>(unmatched[guess[peg]] > 0);
      if (!counts_each_) unmatched[guess[peg]] -= misplaced;
      present += misplaced;
      marks = 3 * marks + 2 * well_placed + misplaced;
    }
    if (marks_pegs_) return marks;
    return only_placed_ ? exact : first_answer_with(present) + exact;
  }

  /// The answer of `secret` to each code, computed on first use.
  const Answer* answers_of(Code secret) {
    std::vector<Answer>& row = rows_[secret];
    for (int guess = static_cast<int>(row.size()); guess < codes; ++guess) row.push_back(score(secret, guess));
    return row.data();
  }

  /// For each family of guesses, how many of its pegs are present in `secret`, computed on first use. This is only for
  /// rules that count pegs.
  const std::uint8_t* presences_of(Code secret) {
    std::vector<std::uint8_t>& row = presences_[secret];
    while (row.size() < families.size()) {
      const Answer answer = score(secret, families[row.size()]);
      row.push_back(0);
      while (first_answer_with(row.back() + 1) <= answer) ++row.back();
    }
    return row.data();
  }

  /// Splits `set` by the answer to `guess`, leaving out the win. The parts are in the order of their lowest codes.
  [[nodiscard]] std::vector<Set> split(const Set& set, Code guess) const {
    std::vector<Set> parts;
    std::array<std::uint8_t, max_answers> number{};  // each answer's part, numbered from 1; 0 if it has none yet
    for (const Code secret : set) {
      if (secret == guess) continue;
      const Answer answer = score(secret, guess);
      if (number[answer] == 0) {
        parts.emplace_back();
        number[answer] = parts.size();
      }
      parts[number[answer] - 1] += secret;
    }
    return parts;
  }

  [[nodiscard]] Code read_code(std::string_view word) const {
    int code = 0;
    for (const int color : read_letters(word, pegs, colors)) code = code * colors + color;
    return code;
  }

  /// Returns the subset that a name picks. A name is a witness and some guesses, and picks the codes of `set` that
  /// answer those guesses as the witness does.
  [[nodiscard]] Set narrow(Set set, Words name) const {
    expect(!name.empty(), "A witness is missing.");
    const Code witness = read_code(name.front());
    for (const std::string_view word : name.subspan(1)) {
      const Code guess = read_code(word);
      const Answer answer = score(witness, guess);
      std::erase_if(set, [&](Code secret) { return score(secret, guess) != answer; });
    }
    require(!set.empty(), "A set is empty.");
    return set;
  }

  /// Reads a symmetry, and returns the image of every code. `PLACES/COLOURS` takes each peg from the place that PLACES
  /// says, and recolours it; each peg may have its own COLOURS. The map is not trusted until
  /// LemmaChecker::require_symmetry has checked it.
  [[nodiscard]] std::vector<Code> read_map(std::string_view word) const {
    const bool is_shared = std::ssize(word) == pegs + 1 + colors;
    expect(is_shared || std::ssize(word) == pegs + pegs * (1 + colors), "A symmetry has the wrong length.");
    const std::vector<int> places = read_letters(word.substr(0, pegs), pegs, pegs);
    std::vector<Code> image(codes);
    for (int peg = 0; peg < pegs; ++peg) {
      const int slash = pegs + (is_shared ? 0 : peg * (1 + colors));
      expect(word[slash] == '/', "A symmetry lacks a slash.");
      const std::vector<int> recolor = read_letters(word.substr(slash + 1, colors), colors, colors);
      for (int code = 0; code < codes; ++code) image[code] = image[code] * colors + recolor[pegs_of[code][places[peg]]];
    }
    return image;
  }

  using Pegs = std::array<std::uint8_t, max_pegs>;

  const int pegs;
  const std::vector<std::string> palette;
  const int colors;
  const std::string repeats;
  const std::string feedback;
  // These two rules give the same information in different words.
  const bool counts_pegs = feedback == "pegs" || feedback == "present";
  int codes = 1;
  std::vector<Pegs> pegs_of;
  /// A family is the codes that have the same pegs in any order. Each is listed here by its sorted code.
  Set families;
  std::vector<Code> family_of;  ///< For each code, the index of its family in `families`.
  std::vector<bool> is_legal_guess;
  Set guesses;
  Set secrets;
  Answer win = 0;   ///< The winning answer, which has the highest number.
  int answers = 0;  ///< The most answers that any guess can get, the win included.

 private:
  void add_code(int code) {
    Pegs digits{};
    for (int peg = pegs - 1, rest = code; peg >= 0; --peg, rest /= colors) digits[peg] = rest % colors;
    pegs_of.push_back(digits);
    const std::span sorted(digits.data(), pegs);
    std::sort(sorted.begin(), sorted.end());
    const Code lowest = std::accumulate(sorted.begin(), sorted.end(), 0, [&](int a, int b) { return a * colors + b; });
    family_of.push_back(lowest == code ? families.size() : family_of[lowest]);
    if (lowest == code) families += lowest;
    const bool has_repeat = std::adjacent_find(sorted.begin(), sorted.end()) != sorted.end();
    is_legal_guess.push_back(!has_repeat || repeats != "none");
    if (is_legal_guess.back()) guesses += static_cast<Code>(code);
    if (!has_repeat || repeats == "both") secrets += static_cast<Code>(code);
  }

  const bool marks_pegs_ = feedback == "positions";
  const bool counts_each_ = feedback == "present-each";
  const bool only_placed_ = feedback == "placed";
  std::vector<std::vector<Answer>> rows_;
  std::vector<std::vector<std::uint8_t>> presences_;
};

// ---- What the size of a set says ----

/// Lower bounds that follow from the size of a set alone. The *spread* of a guess is its number of parts that do not
/// win, plus 2 if it can win. A guess spreads a subset no more than the set, so a bound on the spreads of a set holds
/// for the rest of the game.
struct SizeBounds {
  SizeBounds(int spread, int answers)
      : parts(std::min(spread, answers - 1)), parts_beside_win(std::min(spread - 2, answers - 1)) {}

  /// An upper bound on the size of a set that can be won within `left` guesses.
  [[nodiscard]] Total capacity(int left) const {
    if (left == no_limit) return max_codes;
    Total most = 0;
    for (; left > 0 && most < max_codes; --left) most = std::max(parts * most, 1 + parts_beside_win * most);
    return most;
  }

  /// A lower bound on the total of a set of this size. Every set of m codes totals at least `j * m - saving(j)`. For j
  /// = 2 the saving is 1, since one code at most is found at once. If the bound holds for j, a guess with k parts
  /// totals at least `m + j * m - k * saving` if it cannot win, and j less than that if it can. This gives the saving
  /// for j + 1.
  [[nodiscard]] Total least_total(Total size, int left) const {
    if (size > capacity(left)) return never;
    Total least = size;
    for (Total j = 2, saving = 1; j * size - saving > least; ++j) {
      least = j * size - saving;
      saving = std::max(parts * saving, j + parts_beside_win * saving);
    }
    return least;
  }

  Total parts;
  Total parts_beside_win;
};

int one_fewer(int left) { return left == no_limit ? left : left - 1; }

// ---- Lemmas ----

/// A lemma says that, with `left` guesses or fewer, its set totals at least `bound`.
struct Lemma {
  Total bound;
  int left;
};

using Lemmas = std::unordered_multimap<Set, Lemma>;

/// The highest bound that `lemmas` put on `set` with `left` guesses, or 0.
Total best_bound(const Lemmas& lemmas, const Set& set, int left) {
  Total best = 0;
  const auto [first, last] = lemmas.equal_range(set);
  for (auto lemma = first; lemma != last; ++lemma) {
    if (lemma->second.left >= left) best = std::max(best, lemma->second.bound);
  }
  return best;
}

class LemmaChecker {
 public:
  LemmaChecker(Game& game, bool consistent) : game_(game), consistent_(consistent) {}

  [[nodiscard]] SizeBounds default_size_bounds() const { return {game_.answers + 1, game_.answers}; }

  /// The best lower bound on the total of `set`, from its size or from the lemmas checked so far.
  Total known(const Set& set, int left, const SizeBounds& size_bounds) {
    const auto size = static_cast<Total>(set.size());
    const Total least = std::max(
        {size_bounds.least_total(size, left), best_bound(permanent_, set, left), best_bound(temporary_, set, left)});
    // To total 2m - 1, a guess must find one code and tell all the others apart.
    const auto tells_apart = [&](Code guess) {
      std::array<bool, max_answers> seen{};
      return std::none_of(set.begin(), set.end(),
                          [&](Code secret) { return std::exchange(seen[game_.answers_of(secret)[guess]], true); });
    };
    return least == 2 * size - 1 && std::none_of(set.begin(), set.end(), tells_apart) ? least + 1 : least;
  }

  /// The best lower bound on the total of `set` for strategies that start with `guess`. `left` must be at least 1.
  Total known_after(const Set& set, Code guess, int left, const SizeBounds& size_bounds) {
    auto total = static_cast<Total>(set.size());
    for (const Set& part : game_.split(set, guess)) total += known(part, one_fewer(left), size_bounds);
    return total;
  }

  /// Checks a lemma against every guess. It also checks that no guess has a spread above `spread` on `set`.
  void check(const Set& set, const Lemma& lemma, int spread, Words symmetries) {
    const SizeBounds size_bounds(spread, game_.answers);
    const auto size = static_cast<Total>(set.size());
    std::vector<Total> least;
    for (Total part = 0; part <= size; ++part) least.push_back(size_bounds.least_total(part, one_fewer(lemma.left)));
    std::vector<const Answer*> rows;
    for (const Code secret : set) rows.push_back(game_.answers_of(secret));
    Set guesses = guesses_to_check(set, symmetries);
    // The spreads of dropped guesses are never checked, so families are dropped only if the lemma assumes no spread.
    if (game_.counts_pegs && lemma.left != no_limit && spread > game_.answers) {
      drop_hopeless_families(set, std::max<Total>(size_bounds.capacity(lemma.left - 1), 1), guesses);
    }

    std::array<int, max_answers> sizes{};
    for (const Code guess : guesses) {
      for (const Answer* row : rows) ++sizes[row[guess]];
      int its_spread = 2 * std::exchange(sizes[game_.win], 0);
      Total total = size;
      for (int answer = 0; answer < game_.win; ++answer) {
        its_spread += static_cast<int>(sizes[answer] > 0);
        total += least[std::exchange(sizes[answer], 0)];
      }
      require(its_spread <= spread, "A guess makes more parts than the lemma allows.");
      // A guess of spread 1 tells nothing: a strategy does better without it.
      if (total >= lemma.bound || its_spread == 1) continue;
      require(known_after(set, guess, lemma.left, size_bounds) >= lemma.bound,
              "A guess is not shown to reach the bound.");
    }
  }

  /// Gives `set` the lemmas of its image under a symmetry, which is sound because the image totals no more than `set`.
  void mirror(const Set& set, std::string_view symmetry) {
    const auto [first, last] = permanent_.equal_range(require_symmetry(set, game_.read_map(symmetry)));
    for (const auto& [image, lemma] : std::vector<std::pair<Set, Lemma>>(first, last)) {
      // Only a lemma that improves the bound is copied, or each mirror could double the number of lemmas.
      if (best_bound(permanent_, set, lemma.left) < lemma.bound) keep(set, lemma, true);
    }
  }

  /// Stores a lemma. Unless it is permanent, it is forgotten at the next part, to save memory.
  void keep(const Set& set, const Lemma& lemma, bool is_permanent) {
    (is_permanent ? permanent_bytes_ : temporary_bytes_) += 100 + set.size() * sizeof(Code);
    expect(permanent_bytes_ + temporary_bytes_ <= max_lemma_bytes, "The lemmas of one part take over 4 GiB.");
    (is_permanent ? permanent_ : temporary_).emplace(set, lemma);
  }

  void start_part() {
    temporary_ = {};
    temporary_bytes_ = 0;
  }

 private:
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): no caller passes a temporary
  [[nodiscard]] const Set& guesses_for(const Set& set) const { return consistent_ ? set : game_.guesses; }

  /// Removes the guesses that cannot win in time, a family at a time. The number of pegs present depends on the colours
  /// of a guess and not on their order, and p pegs present go with p + 1 answers. So if too many codes share a p, every
  /// guess of that family leaves a part larger than `capacity`.
  void drop_hopeless_families(const Set& set, Total capacity, Set& guesses) {
    std::vector<const std::uint8_t*> rows;
    for (const Code secret : set) rows.push_back(game_.presences_of(secret));
    std::vector<std::uint8_t> is_hopeless;
    for (std::size_t family = 0; family < game_.families.size(); ++family) {
      std::array<int, max_pegs + 1> room{};
      for (int present = 0; present <= game_.pegs; ++present) room[present] = (present + 1) * capacity;
      const auto overfills = [&](const std::uint8_t* row) { return --room[row[family]] < 0; };
      is_hopeless.push_back(static_cast<int>(std::any_of(rows.begin(), rows.end(), overfills)));
    }
    std::erase_if(guesses, [&](Code guess) { return is_hopeless[game_.family_of[guess]] != 0; });
  }

  /// Checks that `map` turns any strategy for `set` into one that is as good for the image of `set`, which it returns.
  Set require_symmetry(const Set& set, const std::vector<Code>& map) {
    Set image;
    for (const Code secret : set) image += map[secret];
    std::sort(image.begin(), image.end());
    require(std::adjacent_find(image.begin(), image.end()) == image.end(), "A symmetry merges two codes.");
    require_as_fine_splits(set, map);
    // Under `consistent` a finer split can be worse, since it may separate some codes from the one that was to be
    // guessed next. So the inverse map must pass too, which leaves only maps that split exactly alike. A map that keeps
    // the set needs no such check: it takes each guess round a cycle, and splits cannot get finer all the way round.
    if (consistent_ && image != set) {
      std::vector<Code> back(game_.codes);
      for (const Code secret : set) back[map[secret]] = secret;
      require_as_fine_splits(image, back);
    }
    return image;
  }

  /// Checks that guesses stay legal, and that the codes which a guess tells apart are told apart by its image.
  void require_as_fine_splits(const Set& set, const std::vector<Code>& map) {
    const Set& guesses = guesses_for(set);
    for (const Code guess : guesses) require(game_.is_legal_guess[map[guess]], "A symmetry makes a guess illegal.");

    // For each guess and each answer to its image, the answer that the guess itself must get; `win + 1` until known.
    const std::size_t range = game_.win + 1;
    std::vector<Answer> meanings(guesses.size() * range, range);
    for (const Code secret : set) {
      const Answer* answers = game_.answers_of(secret);
      const Answer* images = game_.answers_of(map[secret]);
      bool agree = true;
      for (std::size_t i = 0; i < guesses.size(); ++i) {
        const Answer before = std::exchange(meanings[i * range + images[map[guesses[i]]]], answers[guesses[i]]);
        // still unknown, or the same answer
        agree &= std::min(before ^ range, std::size_t{before} ^ answers[guesses[i]]) == 0;
      }
      require(agree, "A symmetry changes how a guess splits the set.");
    }
  }

  /// Lists the guesses to check, without those that the symmetries turn into a lower guess in any number of steps. The
  /// lower guess is at least as good, and has at least as many parts.
  Set guesses_to_check(const Set& set, Words symmetries) {
    Set guesses = guesses_for(set);
    if (symmetries.empty()) return guesses;
    std::vector<std::vector<Code>> maps;
    for (const std::string_view word : symmetries) {
      maps.push_back(game_.read_map(word));
      require(require_symmetry(set, maps.back()) == set, "A symmetry does not keep the set.");
    }
    std::vector<Code> lowest(game_.codes);
    std::iota(lowest.begin(), lowest.end(), 0);
    for (std::vector<Code> before; before != lowest;) {
      before = lowest;
      for (const Code guess : guesses) {
        for (const std::vector<Code>& map : maps) lowest[guess] = std::min(lowest[guess], lowest[map[guess]]);
      }
    }
    std::erase_if(guesses, [&](Code guess) { return lowest[guess] < guess; });
    return guesses;
  }

  Game& game_;
  bool consistent_;
  Lemmas permanent_;
  Lemmas temporary_;
  std::size_t permanent_bytes_ = 0;
  std::size_t temporary_bytes_ = 0;
};

// ---- The certificate ----

class LineReader {
 public:
  explicit LineReader(std::istream& in) : in_(in) {}

  /// Returns the next line that is not blank. The view is valid until the next call.
  std::string_view next_text() {
    for (;;) {
      ++number;
      in_.getline(buffer_.data(), max_line_bytes);
      expect(!in_.bad(), "The file cannot be read.");
      expect(!in_.fail(), in_.eof() ? "The file is cut short." : "The line is too long for a certificate.");
      const std::string_view text(buffer_.data(), in_.gcount() - (in_.eof() ? 0 : 1));
      if (text.find_first_not_of(blanks) != std::string_view::npos) return text;
    }
  }

  Words next_words() {
    const std::string_view text = next_text();
    words_.clear();
    for (std::size_t start = text.find_first_not_of(blanks); start != std::string_view::npos;) {
      words_.push_back(text.substr(start, text.find_first_of(blanks, start) - start));
      start = text.find_first_not_of(blanks, start + words_.back().size());
    }
    return words_;
  }

  bool is_finished() { return (in_ >> std::ws).eof(); }

  std::uint64_t number = 0;

 private:
  static constexpr std::string_view blanks = " \t\r";

  std::istream& in_;
  std::array<char, max_line_bytes> buffer_{};
  std::vector<std::string_view> words_;
};

/// The command line's options. Each part of the certificate is dealt at random to one of `shares` shares, and only the
/// parts of share `mine` are checked.
struct Options {
  Total mine = 1;
  Total shares = 1;
  Total seed = 0;
  bool as_json = false;
};

class Certificate {
 public:
  /// Reads the header, and copies its terms into `report` as they were understood.
  Certificate(const Json& header, Json& report)
      : game_(header.at("rules")),
        consistent_(header.at("consistent").get<bool>()),
        lemma_checker_(game_, consistent_),
        start_(game_.secrets),
        is_about_worst_(header.contains("least_worst")),
        claim_(read_field(header, is_about_worst_ ? "least_worst" : "lower_bound", 1, never - 1)),
        limit_(read_field(header, "max_guesses", 0, max_depth)) {
    expect(!is_about_worst_ || !header.contains("lower_bound"), "The header makes two claims.");
    const auto position = header.at("position").get<std::vector<std::string>>();
    if (!position.empty())
      start_ = game_.narrow(start_, std::vector<std::string_view>(position.begin(), position.end()));
    if (!header.at("first").is_null()) first_ = game_.read_code(header.at("first").get<std::string>());
    report["rules"] = {
        {"pegs", game_.pegs}, {"palette", game_.palette}, {"repeats", game_.repeats}, {"feedback", game_.feedback}};
    for (const char* term : {"consistent", "position", "first", "max_guesses"}) report[term] = header.at(term);
    report["secrets"] = start_.size();
  }

  void check(LineReader& lines, const Options& options, Json& report) {
    replay(lines, start_, 1);
    require(limit_ == 0 || longest_ <= limit_, "The strategy takes more guesses than the limit.");
    require((is_about_worst_ ? longest_ : total_) == claim_, "The strategy does not give the figure claimed.");
    check_parts(lines, options);

    // The least worst case is w if no strategy wins within w - 1 guesses.
    const int limit = limit_ == 0 ? no_limit : limit_;
    const int left = is_about_worst_ ? longest_ - 1 : limit;
    const SizeBounds size_bounds = lemma_checker_.default_size_bounds();
    const Total least = first_ && left > 0 ? lemma_checker_.known_after(start_, *first_, left, size_bounds)
                                           : lemma_checker_.known(start_, left, size_bounds);
    require(least >= (is_about_worst_ ? never : claim_), "The lemmas do not add up to the claim.");

    report["valid"] = checked_ == parts_ ? Json(true) : Json();
    report[is_about_worst_ ? "least_worst" : "lower_bound"] = claim_;
    report["parts"] = parts_;
    report["parts_checked"] = checked_;
  }

 private:
  /// Replays the strategy on `set`, adding up its total and its worst case. It has a line for each set that it meets,
  /// depth first.
  void replay(LineReader& lines, const Set& set, int turn) {
    expect(turn <= max_depth, "The strategy is over 1000 guesses deep.");
    const Words words = lines.next_words();
    require(words.size() == 2 && words[0] == "play", "The strategy lacks a guess.");
    const Code guess = game_.read_code(words[1]);
    require(consistent_ ? set.find(guess) != Set::npos : game_.is_legal_guess[guess], "A guess is not allowed.");
    require(turn > 1 || first_.value_or(guess) == guess, "The strategy does not open as the header says.");
    total_ += std::ssize(set);
    longest_ = std::max(longest_, turn);
    for (const Set& part : game_.split(set, guess)) replay(lines, part, turn + 1);
  }

  void check_parts(LineReader& lines, const Options& options) {
    std::mt19937_64 random(options.seed);
    Set part = start_;
    bool is_mine = true;
    Words words = lines.next_words();
    for (; words[0] != "end"; words = lines.next_words()) {
      require(words[0] != "play", "The strategy has a guess too many.");
      if (words[0] == "part") {
        lemma_checker_.start_part();
        part = game_.narrow(start_, words.subspan(1));
        is_mine = static_cast<Total>(random() % options.shares) + 1 == options.mine;
        ++parts_;
        checked_ += static_cast<int>(is_mine);
      } else if (words[0] == "mirror") {
        expect(words.size() > 2, "A mirror needs a symmetry and a set.");
        lemma_checker_.mirror(game_.narrow(start_, words.subspan(2)), words[1]);
      } else {
        take_lemma(words, part, is_mine);
      }
    }
    expect(words.size() == 1 && lines.is_finished(), "There is more after the end.");
  }

  /// Reads a line `BOUND LEFT SPREAD WITNESS GUESS... SYMMETRY...`, and checks it if its part is in our share. Only a
  /// lemma on the part's whole set is kept after the part.
  void take_lemma(Words words, const Set& part, bool is_mine) {
    expect(words.size() >= 4, "The line is neither a lemma nor a keyword.");
    const Total bound = words[0] == "never" ? never : read_number(words[0], 0, never - 1);
    const int left = read_number(words[1], 0, max_depth);
    const Lemma lemma{bound, left == 0 ? no_limit : left};
    const int spread = read_number(words[2], 3, game_.answers + 1);
    const auto is_symmetry = [](std::string_view word) { return word.find('/') != std::string_view::npos; };
    const Words name(words.begin() + 3, std::find_if(words.begin() + 3, words.end(), is_symmetry));
    const bool is_permanent = name.size() == 1;
    if (!is_mine && !is_permanent) return;
    const Set set = game_.narrow(part, name);
    if (is_mine) lemma_checker_.check(set, lemma, spread, words.subspan(3 + name.size()));
    lemma_checker_.keep(set, lemma, is_permanent);
  }

  Game game_;
  bool consistent_;
  LemmaChecker lemma_checker_;
  Set start_;
  std::optional<Code> first_;
  bool is_about_worst_;
  Total claim_;
  int limit_;
  Total total_ = 0;
  int longest_ = 0;
  Total parts_ = 0;
  Total checked_ = 0;
};

/// Parses the header. A field that is given twice is refused, since a person or another checker might go by the other
/// copy.
Json read_header(std::string_view text) {
  std::vector<std::set<std::string>> open_objects;
  const auto refuse_repeats = [&](int /*depth*/, Json::parse_event_t event, const Json& parsed) {
    if (event == Json::parse_event_t::object_start) open_objects.emplace_back();
    if (event == Json::parse_event_t::object_end) open_objects.pop_back();
    if (event == Json::parse_event_t::key) {
      expect(open_objects.back().insert(parsed.get<std::string>()).second, "The header gives a field twice.");
    }
    return true;
  };
  Json header = Json::parse(text, refuse_repeats, false);
  // The parser would stop at a zero byte, and overlook the rest of the line.
  const bool is_whole = text.find('\0') == std::string_view::npos;
  expect(is_whole && header.contains("format") && header["format"] == "mastermind-certificate",
         "This is not a certificate.");
  expect(header.at("version").dump() == "1", "The certificate is of another version than 1.");
  return header;
}

/// Checks a certificate, fills `report`, and returns the exit status.
int check(std::istream& in, const Options& options, Json& report) {
  LineReader lines(in);
  const auto refuse = [&](int status, const std::string& cause) {
    report["problem"] = "Line " + std::to_string(lines.number) + ". " + cause;
    return status;
  };
  report["valid"] = false;
  try {
    Certificate(read_header(lines.next_text()), report).check(lines, options, report);
    return 0;
  } catch (const Invalid& error) {
    return refuse(1, error.what());
  } catch (const Unreadable& error) {
    return refuse(2, error.what());
  } catch (const Json::exception&) {
    return refuse(2, "A field of the header is missing, or of the wrong type.");
  } catch (const std::bad_alloc&) {
    return refuse(2, "There is not enough memory.");
  }
}

// ---- The command line ----

constexpr const char* usage = R"(Usage: mastermind-check [--json] [--share K/N [--seed S]] FILE
       mastermind-check --version

Checks a certificate written by "mastermind solve --certificate FILE". FILE may be - for standard input.
With --share, its parts are dealt at random into N shares, and only share K is checked.
The exit status is 0 if all that was checked holds, 1 if not, and 2 if the file cannot be read.
)";

/// Prints the verdict. It shows only numbers, codes and names of rules that have been validated, never free text from
/// the file.
void print_in_words(const Json& report) {
  const auto text = [](const Json& value) { return value.is_string() ? value.get<std::string>() : value.dump(); };
  if (report["valid"] == true) {
    std::cout << "Valid: ";
  } else {
    std::cout << "No fault in the " << report["parts_checked"] << " parts checked, out of " << report["parts"]
              << ". If the others hold too, ";
  }
  if (report.contains("least_worst")) {
    std::cout << report["least_worst"] << " guesses are always enough, and fewer are not.\n";
  } else {
    std::cout << "a strategy totals " << report["lower_bound"] << " guesses, and none totals less.\n";
  }
  const Json& rules = report["rules"];
  std::cout << "Board: " << rules["pegs"] << " pegs, " << rules["palette"].size() << " colours (--feedback "
            << text(rules["feedback"]) << ", --repeats " << text(rules["repeats"]) << "), " << report["secrets"]
            << " secrets.\n";
  if (const Json& position = report["position"]; position.size() > 1) {
    std::cout << "Only the secrets that answer as " << text(position[0]) << " does to";
    for (std::size_t i = 1; i < position.size(); ++i) std::cout << ' ' << text(position[i]);
    std::cout << ". Guesses are counted from there.\n";
  }
  if (report["consistent"] == true) std::cout << "Only strategies that guess nothing but possible codes.\n";
  if (!report["first"].is_null()) std::cout << "Only strategies that open with " << text(report["first"]) << ".\n";
  if (report["max_guesses"] != 0) std::cout << "Only strategies that win within " << report["max_guesses"] << ".\n";
}

int check_file(const std::string& path, const Options& options) {
  std::ifstream file(path);
  Json report{{"valid", false}};
  int status = 2;
  if (path == "-" || file) {
    status = check(path == "-" ? std::cin : file, options, report);
  } else {
    report["problem"] = "The file does not exist, or may not be read.";
  }
  if (options.as_json) std::cout << report.dump(-1, ' ', true) << '\n';
  if (status != 0)
    std::cerr << (status == 1 ? "Not valid. " : "Unreadable. ") << std::string(report["problem"]) << '\n';
  if (status == 0 && !options.as_json) print_in_words(report);
  return std::cout.flush() ? status : 2;
}

int print_version() {
  std::cout << "mastermind-check " << version << "\nRevision " << revision_of_checks << " of the checks.\n";
  return std::cout.flush() ? 0 : 2;
}

int run(Words arguments) {
  Options options;
  std::vector<std::string> paths;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string_view word = arguments[i];
    if (word == "--help" || word == "-h") return (std::cout << usage) ? 0 : 2;
    if (word == "--version") return print_version();
    if (word == "--json") {
      options.as_json = true;
    } else if (word == "--seed" && i + 1 < arguments.size()) {
      options.seed = read_number(arguments[++i], 0, never);
    } else if (word == "--share" && i + 1 < arguments.size()) {
      const std::string_view share = arguments[++i];
      expect(share.find('/') != std::string_view::npos, "A share is written K/N.");
      options.shares = read_number(share.substr(share.find('/') + 1), 1, never);
      options.mine = read_number(share.substr(0, share.find('/')), 1, options.shares);
    } else {
      expect(word == "-" || !word.starts_with('-'), "An option is unknown, or lacks its value.");
      paths.emplace_back(word);
    }
  }
  expect(paths.size() == 1, "One file is needed.");
  return check_file(paths[0], options);
}

}  // namespace checker

#ifndef MASTERMIND_CHECK_WITHOUT_MAIN  // the fuzzer and the tests have their own main
int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  try {
    return checker::run(std::vector<std::string_view>(argv + 1, argv + argc));
  } catch (const std::exception& error) {
    std::cerr << error.what() << "\n\n" << checker::usage;
    return 2;
  }
}
#endif
