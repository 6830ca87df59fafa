# A test for each page that shows a command, and one for each page that is made from declarations.
file(GLOB_RECURSE pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/docs/*.md)
foreach(page README.md ${pages})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${page})
    file(STRINGS ${PROJECT_SOURCE_DIR}/${page} commands REGEX "(^|`|\\$ )(gclab|\\./dev) ")
    set(program gclab)
    if(page STREQUAL docs/adding-a-collector.md)
        set(program gclab_with_paced)
    endif()
    if(commands)
        add_test(NAME Manual.CommandsRun/${page}
                 COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/run_commands.py $<TARGET_FILE:${program}> ${page}
                 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
        set_tests_properties(Manual.CommandsRun/${page} PROPERTIES TIMEOUT 3600)
    endif()
endforeach()

foreach(kind commands parameters)
    add_test(NAME Manual.ReferenceIsCurrent/${kind}
             COMMAND sh -c "\"$0\" reference ${kind} | diff -u docs/reference/${kind}.md - || ! echo Run ./dev docs."
                     $<TARGET_FILE:gclab>
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

add_test(NAME Manual.CompletionOffersWhatFits
         COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/completion.sh $<TARGET_FILE:gclab>)
