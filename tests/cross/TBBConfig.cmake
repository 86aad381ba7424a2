# Stands in for oneTBB when cross-compiling the tests in this folder, since installing Debian's build for another
# processor would need a second architecture in dpkg. These tests start no thread, so the linker drops the code that
# calls oneTBB. If any call remained, linking would fail.
add_library(TBB::tbb INTERFACE IMPORTED GLOBAL)
target_compile_options(TBB::tbb INTERFACE -ffunction-sections -fdata-sections)
target_link_options(TBB::tbb INTERFACE -Wl,--gc-sections)
