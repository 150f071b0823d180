"""A real Redis Cluster on loopback."""

from contextlib import ExitStack, contextmanager

from tests.processes import Redis, free_port, wait_until

_SLOTS = 16384


def cluster_command(member, *words):
    """Past redis-py's own reading of these commands."""
    return member.client.execute_command("CLUSTER", *words)


@contextmanager
def running_cluster(folder, *options, replicas=False):
    """Three primaries, and then their replicas if any. Each has its cluster `id`."""
    with ExitStack() as stack:
        members = []
        for number in range(6 if replicas else 3):
            bus = free_port()
            clustered = ("--cluster-enabled", "yes", "--cluster-port", bus, "--repl-diskless-sync-delay", 0)
            member = stack.enter_context(Redis(folder / f"redis{number}", *clustered, *options))
            member.id = cluster_command(member, "MYID").decode()
            cluster_command(member, "SET-CONFIG-EPOCH", number + 1)
            if number < 3:
                cluster_command(member, "ADDSLOTSRANGE", _SLOTS * number // 3, _SLOTS * (number + 1) // 3 - 1)
            for other in members:
                cluster_command(other, "MEET", "127.0.0.1", member.port, bus)
            members.append(member)
        wait_until(lambda: all(b"cluster_state:ok" in cluster_command(member, "INFO") for member in members))
        for primary, replica in zip(members, members[3:], strict=False):
            wait_until(lambda: cluster_command(replica, "REPLICATE", primary.id))  # noqa: B023 - called at once
            wait_until(lambda: is_in_step(replica))  # noqa: B023
        yield members


def is_in_step(replica):
    return replica.client.info("replication").get("master_link_status") == "up"


def move_slot(slot, source, target, members):
    """As `redis-cli --cluster reshard` does, but stopping after each key, so that a room is split for a while."""
    cluster_command(target, "SETSLOT", slot, "IMPORTING", source.id)
    cluster_command(source, "SETSLOT", slot, "MIGRATING", target.id)
    while keys := cluster_command(source, "GETKEYSINSLOT", slot, 1):
        source.client.execute_command("MIGRATE", "127.0.0.1", target.port, keys[0], 0, 5000)
        yield
    for member in dict.fromkeys((target, source, *members)):
        cluster_command(member, "SETSLOT", slot, "NODE", target.id)
