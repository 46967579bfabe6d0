"""Every shape that crosses the wire. The OpenAPI schema, and so the client's types, come from here."""
