#include "classroom/work/zip.hpp"

#include "classroom/work/archive.hpp"
#include "cli/grade/class_files.hpp"
#include "grade/grading.hpp"

namespace mastermind::classroom {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

const std::string zipped_text = "print('some text that shrinks, shrinks, shrinks, shrinks')";

/// The name and the content of each entry, with "damaged" for one that cannot be read.
Entries unzipped(const std::string& archive) {
  const ZipCodecs codecs = cli::system_zip_codecs();
  Entries entries;
  for (const ZipEntry& entry : list_zip(archive, 100, codecs).value_or(std::vector<ZipEntry>())) {
    const bool is_readable = entry.size < 1000 && entry.has_usual_method();
    entries.emplace_back(entry.name, (is_readable ? read_zip_entry(entry, codecs) : std::nullopt).value_or("damaged"));
  }
  return entries;
}

TEST(Zip, OpensWithZip64RecordsACommentOrAProgramInFront) {
  const std::string write = "z.writestr('a.py', " + python_bytes(zipped_text) + ", 8); z.writestr('b.py', 'stored')";
  for (const char* setting : {"", "zipfile.ZIP64_LIMIT = 1; ", "z.comment = b'a comment'; "}) {
    const std::string archive = zip_made_by(setting + write);
    for (const char* start : {"", "#!/bin/sh\n"}) {
      EXPECT_THAT(unzipped(start + archive), ElementsAre(Pair("a.py", zipped_text), Pair("b.py", "stored"))) << setting;
    }
  }
}

TEST(Zip, NoDamageGivesOtherContent) {
  const std::string archive = zip_of({{"a.py", zipped_text}, {"b.py", zipped_text}});
  for (std::size_t at = 0; at < archive.size(); ++at) {
    EXPECT_THAT(unzipped(archive.substr(0, at)), testing::IsEmpty()) << at;
    for (const char byte : {'\0', '\1', '\x7F', '\xFF'}) {
      std::string damaged = archive;
      damaged[at] = byte;
      EXPECT_THAT(unzipped(damaged), testing::Each(Pair(testing::_, testing::AnyOf(zipped_text, "damaged")))) << at;
    }
  }
}

TEST(Zip, NoBytesAreUnpackedTwiceOrPastTheDeclaredSize) {
  EXPECT_THAT(unzipped(zip_made_by("z.writestr('a.py', 'x'); z.filelist *= 2")),
              ElementsAre(Pair("a.py", "x"), Pair("a.py", "damaged")));
  EXPECT_THAT(unzipped(zip_made_by("z.writestr('a.py', 'x' * 10**6, 8); z.filelist[0].file_size = 3")),
              ElementsAre(Pair("a.py", "damaged")));
}

TEST(Zip, AnEntryThatCannotBeUnpackedSaysWhy) {
  MemoryFiles store;
  store.put("a.zip", zip_made_by("[z.writestr(name, 'x') for name in ('a.py', 'b.py', 'c.py')]; a, b, c = z.filelist; "
                                 "a.flag_bits |= 1; b.compress_type = 12; c.CRC += 1"));
  std::vector<std::string> causes;
  for (const std::string& path : unpack_archives(store, {.code = {"a.zip"}}, cli::system_zip_codecs()).code) {
    try {
      causes.push_back(store.read(path, max_source_bytes));
    } catch (const Error& error) {
      causes.push_back(error.message().in(Language::english));
    }
  }
  EXPECT_THAT(causes, ElementsAre(HasSubstr("password"), HasSubstr("unusual"), HasSubstr("damaged")));
}

}  // namespace
}  // namespace mastermind::classroom
