#include "terminal/progress.hpp"

#include <algorithm>
#include <cmath>

#include "terminal/console.hpp"
#include "terminal/descriptor.hpp"
#include "terminal/layout.hpp"

namespace mastermind::cli {

ProgressBar::ProgressBar(const Message& label) : label_(translate(label)), enabled_(is_smart_terminal(Stream::err)) {}

void ProgressBar::update(double fraction) {
  if (!enabled_) return;
  const std::unique_lock lock(mutex_, std::try_to_lock);  // skip this update rather than hold up a worker thread
  const Clock::time_point now = Clock::now();
  if (!lock || now < next_drawing_) return;
  next_drawing_ = now + std::chrono::milliseconds(100);
  const double elapsed = std::chrono::duration<double>(now - start_).count();
  fraction = std::max(fraction, elapsed / allowed_seconds_);
  write_text('\r' + progress_line(label_, fraction, elapsed, terminal_columns(Stream::err)) + "\x1b[K", Stream::err);
  shown_ = true;
}

void ProgressBar::clear() {
  const std::scoped_lock lock(mutex_);
  if (shown_) write_fully(static_cast<int>(Stream::err), "\r\x1b[K");
  shown_ = false;
}

std::string progress_line(const std::string& label, double fraction, double elapsed_seconds, int columns) {
  constexpr int cells = 20;
  constexpr double least_to_estimate_from = 1e-6;
  fraction = fraction > 0 ? std::min(fraction, 1.0) : 0;
  const std::string percent = translate(Message("io.percent").with("number", static_cast<int>(fraction * 100)));
  std::string figures = percent;
  if (fraction >= least_to_estimate_from) {
    const Message left = duration_message(elapsed_seconds * (1 - fraction) / fraction);
    figures += "  " + translate(Message("io.time_left").with("time", left));
  }
  const std::string bar = '[' + pad_right(std::string(static_cast<int>(fraction * cells), '#'), cells) + "] ";
  // A line that wrapped could not be redrawn in place.
  for (const std::string& line : {label + ' ' + bar + figures, bar + figures, figures, percent}) {
    if (display_width(line) < columns) return line;
  }
  return "";
}

Message duration_message(double seconds) {
  const long long whole = std::llround(std::ceil(seconds));
  const long long minutes = whole / 60;
  const long long hours = minutes / 60;
  if (minutes == 0) return Message("io.seconds").with("seconds", whole);
  if (hours == 0) return Message("io.minutes").with("minutes", minutes).with("seconds", whole % 60);
  if (hours < 48) return Message("io.hours").with("hours", hours).with("minutes", minutes % 60);
  return Message("io.days").with("days", hours / 24);
}

}  // namespace mastermind::cli
