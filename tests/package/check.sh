#!/usr/bin/env bash
# Usage: check.sh PACKAGE
# Runs Debian's and freedesktop.org's checkers on the package, without installing it.
set -euo pipefail
package=$1
files=$(mktemp -d)
trap 'rm -rf "$files"' EXIT
dpkg-deb --extract "$package" "$files"

lintian --allow-root --fail-on error,warning "$package"
desktop-file-validate "$files"/usr/share/applications/*.desktop
appstreamcli validate --no-net "$files"/usr/share/metainfo/*.xml
echo "$package passes lintian, desktop-file-validate and appstreamcli."
