# A project in C alone that uses an installed taquin.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES C)

find_package(taquin 1.0 REQUIRED)

add_executable(generate ../generate.c)
target_link_libraries(generate PRIVATE taquin::c)
