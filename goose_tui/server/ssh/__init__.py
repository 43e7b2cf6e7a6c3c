"""The SSH transport: it turns each session into the `Pipe` of a visit."""
