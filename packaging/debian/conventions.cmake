# What Debian asks of the staged files, beyond a plain installation.
set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
set(manual "${share}/doc/headroom")

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${manual}/changelog" "headroom (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * The changes are listed in CHANGELOG.md, beside this file.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
file(GLOB pages "${share}/man/man1/*.1")
execute_process(COMMAND gzip -9n "${manual}/changelog" ${pages} COMMAND_ERROR_IS_FATAL ANY)

file(CREATE_LINK ../../common-licenses/GPL-3 "${manual}/LICENSE" SYMBOLIC)
