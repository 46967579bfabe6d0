"""The OpenAPI schema, socket frames included. `python -m doublenine.server.schema` prints it."""

import json

from pydantic.json_schema import models_json_schema

from doublenine.server.protocol import commands, setup, state

if __name__ == "__main__":
    sent = [commands.ServerFrame, setup.Catalogue, setup.RulesVerdict, setup.Ticket, setup.FoundRoom, setup.Invitation, setup.Health, state.FinishedRound]
    received = [commands.ClientFrame, commands.Command, setup.NewRoom, setup.Join, setup.RulesQuestion]
    _, found = models_json_schema([(m, "serialization") for m in sent] + [(m, "validation") for m in received], ref_template="#/components/schemas/{model}")
    print(json.dumps({"openapi": "3.1.0", "info": {"title": "doublenine", "version": "1"}, "paths": {}, "components": {"schemas": found["$defs"]}}, indent=1))
