#include "terminal/json_output.hpp"

namespace mastermind::cli {
namespace {

Json with_texts(Json value) {
  if (value.contains("text")) return value["text"];
  if (!value.is_structured()) return value;
  for (Json& member : value) member = with_texts(member);
  return value;
}

}  // namespace

Json select_fields(const Json& result, std::initializer_list<const char*> names) {
  Json output = result.is_array() ? Json::array() : Json::object();
  if (result.is_array()) {
    for (const Json& item : result) output.push_back(select_fields(item, names));
  } else {
    for (const char* name : names) output[name] = with_texts(result.at(name));
  }
  return output;
}

}  // namespace mastermind::cli
