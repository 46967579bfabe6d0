"""The routes that only a server has, and the bridge to the service's."""
