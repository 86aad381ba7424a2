#include "classroom/work/neighbours.hpp"

#include <set>

#include "classroom/work/file_names.hpp"
#include "classroom/work/sketch.hpp"

namespace mastermind::classroom {

void lend_neighbours(const Files& store, const std::vector<std::string>& beside, std::vector<Pupil>& pupils) {
  std::map<std::string, std::set<const Pupil*>> owners;  // by folder
  for (const Pupil& pupil : pupils) {
    for (const std::string& path : pupil.code) owners[folder_of(path)].insert(&pupil);
  }
  std::set<std::string> spare(beside.begin(), beside.end());
  std::erase_if(spare, [&](const std::string& path) {
    return owners[folder_of(path)].size() != 1 || is_teachers(stem_of(path));
  });

  for (Pupil& pupil : pupils) {
    std::vector<std::string> users = pupil.code;
    for (std::size_t i = 0; i < users.size() && !spare.empty(); ++i) {
      for (const std::string& name : sketch_of(store, users[i]).imports) {
        const std::string path = folder_of(users[i]) + name + ".py";
        if (spare.erase(path) == 0) continue;
        users.push_back(path);
        pupil.borrowed.push_back(path);
        if (!is_project_part(name)) pupil.doubts.push_back(Message("class.doubt.imported").with("file", name + ".py"));
      }
    }
  }
}

}  // namespace mastermind::classroom
