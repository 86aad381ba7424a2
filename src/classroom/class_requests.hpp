#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "classroom/gradebook/gradebook.hpp"
#include "classroom/work/zip.hpp"
#include "mastermind/base/json.hpp"

// The requests of engine.hpp that act on a class.

namespace mastermind::classroom {

/// Each file's path and bytes.
using DroppedFiles = ZipContents;

/// Puts the files in `store`, and opens their archives.
ClassFiles unpack_dropped(MemoryFiles& store, DroppedFiles dropped, const ZipCodecs& codecs);

inline constexpr std::string_view settings_fields = "exercise pegs colors palette names seconds";

/// Returns `settings` with the exercise and the time limit that these fields give.
RunSettings settings_in(const Json& fields, RunSettings settings);

class ClassRequests {
 public:
  ClassRequests(ZipCodecs codecs, std::function<void(const std::string&)> send_bytes)
      : codecs_(codecs), send_bytes_(std::move(send_bytes)) {}

  /// `runner` has the Python with which to grade. Throws Error for a request that is refused or unknown.
  Json reply_to(const Json& request, DroppedFiles dropped, const RunSettings& runner);

 private:
  /// What came of adding work. With `questions` or `may_join`, nothing has changed, since the teacher must answer
  /// first.
  struct Opening {
    std::vector<Question> questions{};
    bool may_join = false;
    std::vector<Message> news{};
  };

  Gradebook& book();
  Json open(const Json& request, DroppedFiles dropped);
  Opening add_work(std::optional<Gradebook>& book, const Json& request, DroppedFiles dropped) const;
  Json download(const Json& request);
  Json print(const Json& request);

  ZipCodecs codecs_;
  std::function<void(const std::string&)> send_bytes_;
  std::optional<Gradebook> book_;
};

}  // namespace mastermind::classroom
