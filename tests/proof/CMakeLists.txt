add_test(NAME GeneratedPrograms.PrintWhatMonoDoes
         COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/recorded.py $<TARGET_FILE:gclab>)
