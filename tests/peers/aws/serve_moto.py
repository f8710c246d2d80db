"""Runs moto on loopback, with signatures and permissions checked, until standard input ends.

It first prints a JSON line with its address and an administrator's keys. Each line of input is then a call,
{"service", "action", "request"}, which it makes through botocore and answers with a line: {"reply"} or {"error"}.
"""

import functools
import importlib
import json
import logging
import os
import sys
import urllib.request
from typing import Any

os.environ.update(AWS_EC2_METADATA_DISABLED="true", no_proxy="127.0.0.1", AWS_CONFIG_FILE=os.devnull,
                  AWS_SHARED_CREDENTIALS_FILE=os.devnull)
os.environ.pop("AWS_PROFILE", None)

# By name, since the linters run outside the peers' environment.
botocore = importlib.import_module("botocore")
session = importlib.import_module("botocore.session").get_session()
exceptions = importlib.import_module("botocore.exceptions")
moto_server = importlib.import_module("moto.server")
moto_responses = importlib.import_module("moto.core.responses")
moto_emr = importlib.import_module("moto.emr.responses")

EVERYTHING = {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "*", "Resource": "*"}]}
MANUAL_TASKS = {"model_name": "ecs::task", "transition": {"progression": "manual", "times": 1000000}}


@functools.cache
def client(service: str, url: str, key: str, secret: str) -> Any:
    return session.create_client(service, "eu-west-1", endpoint_url=url, aws_access_key_id=key,
                                 aws_secret_access_key=secret)


def post(url: str, body: str) -> None:
    urllib.request.urlopen(urllib.request.Request(url, body.encode(), {"Content-Type": "text/plain"})).close()


def main() -> None:
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    # moto has no managed scaling and answers with an error 500, where EMR would say that the cluster has none.
    moto_emr.ElasticMapReduceResponse.get_managed_scaling_policy = lambda _: moto_responses.EmptyResult()
    server = moto_server.ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    server.start()
    url = f"http://127.0.0.1:{server.get_host_and_port()[1]}"

    iam = client("iam", url, "made-up", "made-up")
    iam.create_user(UserName="admin")
    iam.put_user_policy(UserName="admin", PolicyName="everything", PolicyDocument=json.dumps(EVERYTHING))
    keys = iam.create_access_key(UserName="admin")["AccessKey"]
    # Otherwise each look at a task moves it one state towards stopped.
    post(url + "/moto-api/state-manager/set-transition", json.dumps(MANUAL_TASKS))
    post(url + "/moto-api/reset-auth", "0")
    print(json.dumps({"url": url, "key": keys["AccessKeyId"], "secret": keys["SecretAccessKey"]}), flush=True)

    for line in sys.stdin:
        call = json.loads(line)
        service = client(call["service"], url, keys["AccessKeyId"], keys["SecretAccessKey"])
        try:
            answer = {"reply": getattr(service, botocore.xform_name(call["action"]))(**call["request"])}
        except (exceptions.BotoCoreError, exceptions.ClientError) as error:
            answer = {"error": str(error)}
        print(json.dumps(answer, default=str), flush=True)
    server.stop()


if __name__ == "__main__":
    main()
