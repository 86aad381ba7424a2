#include "classroom/work/entries.hpp"

#include <algorithm>

#include "classroom/work/file_names.hpp"

namespace mastermind::classroom {

std::string Entry::name() const {
  const std::string name = original_name(path);
  return is_folder() && kind_of(name) != FileKind::archive ? name : stem_of(name);
}

std::vector<Entry> Entry::entries() const {
  std::map<std::string, Entry> by_path;
  const auto holder_of = [&](const std::string& inner) -> Entry& {
    return by_path[inner.substr(0, std::min(inner.find('/', path.size()), inner.size()) + 1)];
  };
  for (const std::string& inner : paths) {
    if (inner != path) holder_of(inner).paths.push_back(inner);
  }
  for (const std::string& inner : code) holder_of(inner).code.push_back(inner);
  std::vector<Entry> all;
  for (auto& [start, entry] : by_path) all.emplace_back(std::move(entry)).path = start;
  return all;
}

Entry Entry::unwrapped() const {
  std::vector<Entry> inner = entries();
  std::erase_if(inner, [](const Entry& entry) { return entry.code.empty(); });
  return inner.size() == 1 && inner.front().is_folder() ? inner.front().unwrapped() : *this;
}

const DeclaredNames& FolderInspector::of(const std::string& path) {
  const auto [place, is_new] = declared_.try_emplace(path);
  if (is_new) place->second = declared_names(store_, path);
  return place->second;
}

std::vector<std::string> FolderInspector::files_with_same_function(
    const std::vector<Entry>& entries, const std::function<std::string(const Entry&)>& work_of) {
  std::map<std::string, std::map<std::string, std::string>> authors;  // file names, by function, then by work
  for (const Entry& entry : entries) {
    const std::string work = work_of(entry);
    if (work.empty()) continue;
    for (const std::string& path : entry.code) {
      for (const std::string& function : of(path).functions) authors[function].emplace(work, name_of_file(entry.path));
    }
  }
  std::vector<std::string> most;
  for (const auto& [function, works] : authors) {
    if (works.size() <= most.size()) continue;
    most.clear();
    for (const auto& [work, name] : works) most.push_back(name);
  }
  return most;
}

std::vector<std::string> FolderInspector::likely_pupils_in(const Entry& folder) {
  if (!folder.is_folder()) return {};
  constexpr std::size_t most_drafts = 5;
  const std::vector<Entry> entries = folder.unwrapped().entries();
  std::vector<std::string> all =
      files_with_same_function(entries, [](const Entry& entry) { return version_of(entry.name()).work; });
  if (all.size() > most_drafts) return all;
  return files_with_same_function(entries, [&](const Entry& entry) {
    const std::string work = version_of(entry.name()).work;
    return may_name_a_pupil(work, folder.name()) ? work : "";
  });
}

bool FolderInspector::repeats_a_function(const std::vector<Entry>& entries) {
  const auto work_of = [](const Entry& entry) {
    const std::string work = version_of(entry.name()).work;
    return is_project_part(work) ? "main" : work;
  };
  return files_with_same_function(entries, work_of).size() > 1;
}

bool FolderInspector::has_imports_among(const std::vector<Entry>& entries) {
  std::set<std::string> modules;
  for (const Entry& entry : entries) {
    if (!entry.code.empty()) modules.insert(entry.name());
  }
  for (const Entry& entry : entries) {
    if (entry.is_folder() || entry.code.empty()) continue;
    for (const std::string& name : of(entry.path).imports) {
      if (name != entry.name() && modules.contains(name)) return true;
    }
  }
  return false;
}

}  // namespace mastermind::classroom
