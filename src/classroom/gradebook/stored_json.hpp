#pragma once

#include <concepts>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "classroom/base/exercise.hpp"
#include "mastermind/base/json.hpp"

// Turns structures into JSON and back, from a single list of their members, so that the two cannot disagree. A
// structure takes part by having `void stored_members(StoredJson&, Structure&)`, which calls its first argument for
// each member.

namespace mastermind::classroom {

class StoredJson {
 public:
  template <typename Value>
  static Json write(const Value& value) {
    return json_of(const_cast<Value&>(value));  // `stored_members` takes what it may fill, but writing only reads it
  }

  /// Throws Error, naming the field, if anything has the wrong type.
  template <typename Value>
  static Value read(const Json& json, const char* name) {
    if constexpr (std::same_as<Value, Message>) {
      return Message::pegs({}, string_field(json, "en"), string_field(json, "fr"));
    } else {
      Value value{};
      fill(value, json, name);
      return value;
    }
  }

  [[nodiscard]] bool is_reading() const { return source_ != nullptr; }

  /// Writes or reads one member. An empty one is not written, and a missing one keeps its default.
  template <typename Value>
  void operator()(const char* name, Value& member) {
    if (is_reading()) {
      if (source_->contains(name)) member = read<Value>((*source_)[name], name);
    } else if (Json json = json_of(member); !is_blank(json)) {
      written_[name] = std::move(json);
    }
  }

 private:
  explicit StoredJson(const Json* source) : source_(source) {}

  static bool is_blank(const Json& json) {
    if (json.is_string()) return json.get_ref<const std::string&>().empty();
    return json == false || (json.empty() && !json.is_object());
  }

  template <typename Value>
  static constexpr bool is_plain = std::is_arithmetic_v<Value> || std::same_as<Value, std::string>;

  template <typename Value>
  static Json json_of(Value& value) {
    if constexpr (is_plain<Value> || std::same_as<Value, std::string_view>) {
      return value;
    } else if constexpr (NamedEnum<Value>) {
      return name_of(value);
    } else if constexpr (std::same_as<Value, Message>) {
      // The words are stored and not their key, which a later release may not have.
      return Json::object({{"en", value.in(Language::english)}, {"fr", value.in(Language::french)}});
    } else if constexpr (requires { value.has_value(); }) {
      return value ? json_of(*value) : Json();
    } else if constexpr (requires { value.begin(); }) {
      Json list = Json::array();
      for (auto& item : value) list.push_back(json_of(item));
      return list;
    } else if constexpr (requires { value.second; }) {
      return Json::array({write(value.first), json_of(value.second)});
    } else {
      StoredJson writer(nullptr);
      stored_members(writer, value);
      return std::move(writer.written_);
    }
  }

  template <typename Value>
  static void fill(Value& value, const Json& json, const char* name) {
    if constexpr (is_plain<Value>) {
      const bool fits = json.type() == Json(value).type() || (std::floating_point<Value> && json.is_number()) ||
                        (std::signed_integral<Value> && json.is_number_integer());
      if (!fits) throw bad_field(name);
      value = json.get<Value>();
    } else if constexpr (std::same_as<Value, std::string_view>) {
      value = exercise_function(read<std::string>(json, name)).name;  // only a function's name is kept as a view
    } else if constexpr (NamedEnum<Value>) {
      const std::optional<Value> named = from_name<Value>(read<std::string>(json, name));
      if (!named) throw bad_field(name);
      value = *named;
    } else if constexpr (requires { value.has_value(); }) {
      value = read<typename Value::value_type>(json, name);
    } else if constexpr (requires { value.begin(); }) {
      if (!json.is_array()) throw bad_field(name);
      for (const Json& item : json) add_item(value, item, name);
    } else {
      if (!json.is_object()) throw bad_field(name);
      StoredJson reader(&json);
      stored_members(reader, value);
    }
  }

  template <typename Item>
  static void add_item(std::vector<Item>& items, const Json& json, const char* name) {
    items.push_back(read<Item>(json, name));
  }

  /// A map is a list of pairs.
  template <typename Key, typename Item>
  static void add_item(std::map<Key, Item>& items, const Json& json, const char* name) {
    if (!json.is_array() || json.size() != 2) throw bad_field(name);
    items.emplace(read<Key>(json[0], name), read<Item>(json[1], name));
  }

  const Json* source_;
  Json written_ = Json::object();
};

}  // namespace mastermind::classroom
