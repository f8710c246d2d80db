# check.sh and try.sh need the package, so ./dev package runs them.
headroom_test(policyschema SOURCES ../core/formats/generators.cpp USES headroom_formats rapidcheck)
set_source_files_properties(tst_policyschema.cpp PROPERTIES COMPILE_DEFINITIONS SOURCE_DIR="${PROJECT_SOURCE_DIR}")
