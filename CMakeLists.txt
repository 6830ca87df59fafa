cmake_minimum_required(VERSION 3.25)
project(gclab VERSION 1.0.0 DESCRIPTION "See, teach and tune garbage collection" LANGUAGES CXX)
set(GCLAB_RELEASE_DATE 2027-01-02)

option(GCLAB_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(GCLAB_BUILD_TESTS "Build the tests and benchmarks" ON)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Headers dominate the time of both the compiler and clang-tidy, so files are compiled in batches.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile files in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 10)

find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets PrintSupport Svg)
find_package(QCustomPlotQt6 REQUIRED)

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers
                    $<$<BOOL:${GCLAB_WARNINGS_AS_ERRORS}>:-Werror>)
include_directories(${PROJECT_SOURCE_DIR})

# Makes the static library `name` from the current folder's own sources, and those of the subfolders in WITH.
function(gclab_folder name)
    cmake_parse_arguments(PARSE_ARGV 1 folder "" "" "WITH;USES;PRIVATELY_USES")
    set(patterns *.cpp *.h)
    foreach(subfolder IN LISTS folder_WITH)
        list(APPEND patterns ${subfolder}/*.cpp ${subfolder}/*.h)
    endforeach()
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    add_library(${name} STATIC ${sources} CMakeLists.txt)
    set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
    target_link_libraries(${name} PUBLIC ${folder_USES} PRIVATE ${folder_PRIVATELY_USES})
endfunction()

foreach(folder resources core/settings core/events core/language core/heap core/collectors core/vm
               core/simulation core/analysis core/replay core/tuning core/profile core/files ui/charts ui/scenes
               ui app packaging)
    add_subdirectory(${folder})
endforeach()

if(GCLAB_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
