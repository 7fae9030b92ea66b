set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI REQUIRED COMPONENTS CXX)
# Debian's MPICH passes on the link-time optimisation flags that it was built with.
set_property(TARGET MPI::MPI_CXX PROPERTY INTERFACE_COMPILE_OPTIONS "")

# The protocol knows nothing of the command: only main.cpp sees both.
add_library(taquin_cluster STATIC launcher.cpp spool.cpp machine_share.cpp messages.cpp leader.cpp follower.cpp)
target_link_libraries(taquin_cluster PUBLIC taquin_internal MPI::MPI_CXX)

add_executable(taquin_mpi main.cpp)
set_target_properties(taquin_mpi PROPERTIES OUTPUT_NAME taquin-mpi)
target_link_libraries(taquin_mpi PRIVATE taquin_cluster taquin_commands)
if(TAQUIN_INSTALL)
    install(TARGETS taquin_mpi)
endif()
