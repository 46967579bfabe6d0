"""Every shape that crosses the wire. The OpenAPI schema and the client's types come from here."""
