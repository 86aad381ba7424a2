# CPack runs this on the staged files, to add what Debian's policy asks of a package.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/${CPACK_PACKAGE_NAME})

# The package points to the system's copy of this licence instead of holding its own.
file(READ ${doc}/licences/engine.txt engine)
file(READ ${doc}/licences/program.txt program)
file(APPEND ${doc}/copyright "\n${engine}\n${program}\nThe Apache License is in /usr/share/common-licenses/Apache-2.0.\n"
     "Each web page holds the notices of what it bundles, behind its Licences button.\n")
file(REMOVE_RECURSE ${doc}/licences)

execute_process(COMMAND date --rfc-email OUTPUT_VARIABLE now COMMAND_ERROR_IS_FATAL ANY)
file(WRITE ${doc}/changelog "${CPACK_PACKAGE_NAME} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
     "  * Version ${CPACK_PACKAGE_VERSION}. The project's git history lists its changes.\n\n"
     " -- ${CPACK_PACKAGE_CONTACT}  ${now}")

file(GLOB_RECURSE manuals ${share}/man/*.6)
execute_process(COMMAND gzip -9n ${doc}/changelog ${manuals} COMMAND_ERROR_IS_FATAL ANY)
