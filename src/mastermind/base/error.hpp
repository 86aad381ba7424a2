#pragma once

#include <memory>
#include <stdexcept>
#include <utility>

#include "mastermind/base/message.hpp"

namespace mastermind {

/// The exception for input that cannot be used. `what()` gives the cause in English, and `message()` in either
/// language.
class Error : public std::runtime_error {
 public:
  explicit Error(Message message)
      : std::runtime_error(message.in(Language::english)),
        message_(std::make_shared<const Message>(std::move(message))) {}

  [[nodiscard]] const Message& message() const { return *message_; }

 private:
  std::shared_ptr<const Message> message_;  // The pointer is shared so that copying the exception cannot throw.
};

}  // namespace mastermind
