set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI REQUIRED COMPONENTS CXX)

add_executable(taquin_mpi main.cpp launcher.cpp spool.cpp machine_share.cpp messages.cpp leader.cpp follower.cpp)
set_target_properties(taquin_mpi PROPERTIES OUTPUT_NAME taquin-mpi)
# Debian's MPICH passes on the link-time optimisation flags that it was built with.
set_property(TARGET MPI::MPI_CXX PROPERTY INTERFACE_COMPILE_OPTIONS "")
target_link_libraries(taquin_mpi PRIVATE taquin_commands taquin_internal MPI::MPI_CXX)
if(TAQUIN_INSTALL)
    install(TARGETS taquin_mpi)
endif()
