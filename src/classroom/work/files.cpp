#include "classroom/work/files.hpp"

#include <algorithm>

#include "classroom/work/file_names.hpp"
#include "mastermind/base/names.hpp"

namespace mastermind::classroom {

Error too_large(const std::string& path, std::size_t max_bytes) {
  return Error(Message("class.too_large").with("name", name_of_file(path)).with("limit", max_bytes >> 20));
}

std::string MemoryFiles::add(const std::string& path, Content content) {
  if (path.ends_with('/')) return path;
  std::string free = path;
  while (contents_.contains(free)) {
    const auto* there = std::get_if<std::string>(&contents_.at(free));
    if (const auto* ours = std::get_if<std::string>(&content); there != nullptr && ours != nullptr && *there == *ours)
      break;
    free = path;
    free.insert(folder_of(path).size() + stem_of(path).size(), " (" + std::to_string(++copies_[path]) + ')');
  }
  put(free, std::move(content));
  return free;
}

std::string MemoryFiles::read(const std::string& path, std::size_t max_bytes) const {
  const auto found = contents_.find(path);
  if (found == contents_.end() && beneath_ != nullptr) return beneath_->read(path, max_bytes);
  if (found == contents_.end()) throw Error(Message("grade.trouble.unreadable"));
  if (const auto* cause = std::get_if<Message>(&found->second)) throw Error(*cause);
  const auto& bytes = std::get<std::string>(found->second);
  if (bytes.size() > max_bytes) throw too_large(path, max_bytes);
  return bytes;
}

std::vector<std::pair<Message, std::vector<std::string>>> by_reason(const LeftOut& left_out) {
  std::map<LeftOutReason, std::vector<std::string>> paths;
  for (const auto& [path, reason] : left_out) paths[reason].push_back(path);
  std::vector<std::pair<Message, std::vector<std::string>>> groups;
  for (auto& [reason, some] : paths) {
    groups.emplace_back(Message("class.left_out." + std::string(name_of(reason))), std::move(some));
  }
  return groups;
}

void ClassFiles::add(const std::string& path) {
  if (path.ends_with('/')) {
    folders.push_back(path);
  } else {
    (kind_of(path) == FileKind::other ? skipped : code).push_back(path);
  }
}

void ClassFiles::add_all(std::vector<std::string> paths) {
  std::sort(paths.begin(), paths.end(), natural_less);
  paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
  const std::vector<std::string> tools = parts_left_by_tools(paths);
  for (std::size_t i = 0; i < paths.size(); ++i)
    tools[i].empty() ? add(paths[i]) : leave_out(tools[i], LeftOutReason::tool);
}

void ClassFiles::leave_out(const std::string& path, LeftOutReason reason) {
  const std::string folder = folder_of(std::string_view(path).substr(0, path.size() - 1));
  if (left_out.emplace(path, reason).second && !folder.empty()) folders.push_back(folder);
}

}  // namespace mastermind::classroom
