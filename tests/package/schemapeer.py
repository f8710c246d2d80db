#!/usr/bin/python3
"""Reads a list of documents, and prints a list of why each fails the schema in argv[1], or null where it does not."""

import json
import sys

import jsonschema  # type: ignore[import]

with open(sys.argv[1], encoding="utf-8") as file:
    schema = json.load(file)
jsonschema.Draft7Validator.check_schema(schema)
validator = jsonschema.Draft7Validator(schema, format_checker=jsonschema.FormatChecker())
errors = (next(validator.iter_errors(document), None) for document in json.load(sys.stdin.buffer))
json.dump([error and f"{error.json_path}: {error.message}" for error in errors], sys.stdout)
