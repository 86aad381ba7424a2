#include "classroom/grade/mending.hpp"

#include <algorithm>

#include "classroom/check/reply.hpp"

namespace mastermind::classroom {
namespace {

struct Mend {
  SourceLine error;  ///< Where Python reports the slip.
  SourceLine line;
};

struct MendedCopy {
  Program program;
  std::vector<Mend> mends{};
};

bool may_have_slip(const FileResult& file) {
  const auto lacks_name = [](const FunctionResult& function) {
    return function.problem && function.problem->text.starts_with("NameError");
  };
  return (file.problem && file.problem->kind == Problem::Kind::syntax) ||
         std::any_of(file.functions.begin(), file.functions.end(), lacks_name);
}

MendedCopy mended_copy(PythonSession& session) {
  session.restart();  // the pupil's code has not run in the Python that answers
  const Json proposal = session.ask(R"("do":"mend")").run;
  session.restart();
  MendedCopy copy{session.program()};
  if (!proposal.is_object()) return copy;
  for (const Json& mend : field(proposal, "mends")) {
    copy.mends.push_back({session.line_at(int_field(mend, "error")), session.line_at(int_field(mend, "line"))});
    copy.mends.back().line.code = string_field(mend, "code");
  }
  if (!copy.program.main.ends_with(".py")) copy.program.main += ".py";  // it is a script now, whatever was handed in
  copy.program.files[copy.program.main] = string_field(proposal, "script");
  return copy;
}

/// The mends of the statement that has this problem, or all of them if it comes from elsewhere.
std::vector<SourceLine> mends_for(const std::optional<Problem>& problem, const std::vector<Mend>& mends) {
  std::vector<SourceLine> own;
  std::vector<SourceLine> all;
  for (const Mend& mend : mends) {
    all.push_back(mend.line);
    if (problem && mend.error.number == problem->line.number && mend.error.cell == problem->line.cell) {
      own.push_back(mend.line);
    }
  }
  return own.empty() ? all : own;
}

/// Whether a function earns more for being mended than as it stands, given that a slip costs a little.
bool is_worth_mending(Credit own, Credit mended) {
  if (own == Credit::none) return mended != Credit::none;
  return own < Credit::close ? mended >= Credit::close : own < Credit::mended && mended == Credit::full;
}

}  // namespace

void credit_mended_copy(PythonSession& session, FileResult& file,
                        const std::function<FileResult(PythonSession&)>& grade) {
  if (!may_have_slip(file)) return;
  const MendedCopy copy = mended_copy(session);
  if (copy.mends.empty()) return;
  PythonSession second(session.settings(), copy.program);
  for (const FunctionResult& mended : grade(second).functions) {
    // A slip may hide a function or a game altogether.
    if (file.find(mended.name) == nullptr) {
      file.functions.push_back({.name = mended.name, .verdict = Verdict::missing, .is_optional = mended.is_optional});
    }
    FunctionResult& own = file.functions[file.find(mended.name) - file.functions.data()];
    if (!is_worth_mending(own.credit, mended.credit)) continue;
    if (own.verdict == Verdict::missing) {
      own = {.name = own.name, .verdict = Verdict::error, .is_optional = own.is_optional, .problem = file.problem};
    }
    own.credit = Credit::mended;
    own.once_mended = mended.credit;
    own.mends = mends_for(own.problem, copy.mends);
    if (own.needs_teacher()) {
      own.hints = mended.hints;
      own.transcript = mended.transcript;
    }
  }
  std::stable_sort(file.functions.begin(), file.functions.end(), [](const FunctionResult& a, const FunctionResult& b) {
    return &exercise_function(a.name) < &exercise_function(b.name);
  });
}

}  // namespace mastermind::classroom
