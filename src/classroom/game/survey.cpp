#include "classroom/game/survey.hpp"

#include "classroom/check/reply.hpp"
#include "mastermind/base/utf8.hpp"
#include "mastermind/text/fold.hpp"

namespace mastermind::classroom {

const Survey::Function* Survey::find(std::string_view name) const {
  for (const Function& function : functions) {
    if (fold(function.name) == fold(name)) return &function;
  }
  return nullptr;
}

Survey survey_program(PythonSession& session) {
  Json scorers = Json::array();
  for (const char* name : {"test_code", "nombre_couleurs_bien_placees", "gagnant"}) {
    scorers.push_back(encode_utf8(fold(session.variant().name_for(name))));
  }
  const Json json = session.ask(R"("do":"survey","scorers":)" + scorers.dump()).run;
  try {
    Survey survey{bool_field(json, "asks"), bool_field(json, "has_loop"), bool_field(json, "has_window")};
    for (const Json& function : field(json, "functions")) {
      survey.functions.push_back(
          {string_field(function, "name"), strings_field(function, "parameters"), bool_field(function, "may_be_game")});
    }
    return survey;
  } catch (const Error&) {  // Python died, so the program is played and not taken to have no game
    return {.asks = true, .has_loop = true};
  }
}

}  // namespace mastermind::classroom
