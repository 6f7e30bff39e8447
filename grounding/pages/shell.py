"""Everyday commands in a terminal. Their figures are drawn afresh, and add up."""

import math
import re
from datetime import datetime, timedelta
from statistics import fmean, pstdev

from synth.seeds import Rng

Run = tuple[str, str]
"""A command and its output."""

_HEALTH_BYTES = len('{"status":"ok"}')
_MEGABYTES_IN_VAR = {
    "backups": (2, 9),
    "cache": (90, 900),
    "lib": (1100, 9000),
    "log": (120, 3000),
    "mail": (0, 0),
    "opt": (0, 0),
    "spool": (1, 6),
    "tmp": (1, 40),
}


def everyday_runs(rng: Rng, now: datetime, count: int) -> list[Run]:
    """Different commands."""
    runs = [_disks(rng), _uptime(rng, now), _memory(rng), _ping(rng), _folders(rng), _processes(rng), _slip(rng)]
    runs += [_sockets(rng), _requests(rng, now), _logs(rng), _headers(rng), _schedule(rng)]
    return rng.sample(runs, count)


def retimed(output: str, rng: Rng) -> str:
    """A build's output, with other durations."""
    return re.sub(r"\d+\.(\d+)(?= ?s\b)", lambda old: f"{float(old[0]) * rng.uniform(0.6, 2):.{len(old[1])}f}", output)


def _disks(rng: Rng) -> Run:
    lines, disk = ["Filesystem       Size  Used Avail Use% Mounted on"], rng.choice(("sda", "vda", "nvme0n1p"))
    for number, mount in enumerate(["/", *rng.sample(("/home", "/var", "/data", "/srv"), rng.randint(1, 3))], 1):
        size = rng.choice((40, 79, 118, 234, 468, 916))
        used = round(size * rng.uniform(0.08, 0.9))
        free = round(size * 0.95) - used  # The file system keeps a twentieth for root.
        share = math.ceil(100 * used / (used + free))
        lines.append(f"{f'/dev/{disk}{number}':16}{size:4}G{used:5}G{free:5}G{share:4}% {mount}")
    lines.insert(2, "tmpfs            5.0M     0  5.0M   0% /run/lock")
    return "df -h", "\n".join(lines)


def _uptime(rng: Rng, now: datetime) -> Run:
    load = rng.lognormvariate(-0.5, 0.8)
    loads = ", ".join(f"{load * rng.uniform(0.7, 1.3):.2f}" for _ in range(3))
    since = f"{rng.randint(2, 300)} days, {rng.randint(1, 23):2}:{rng.randrange(60):02}"
    return (
        "uptime",
        f" {now:%H:%M}:{rng.randrange(60):02} up {since},  {rng.randint(2, 5)} users,  load average: {loads}",
    )


def _memory(rng: Rng) -> Run:
    total, swap = rng.choice((4, 8, 16, 32, 64)) * 1000 - rng.randint(20, 300), rng.choice((1023, 2047, 4095))
    used, cache, swapped = (
        round(total * rng.uniform(0.15, 0.5)),
        round(total * rng.uniform(0.1, 0.45)),
        rng.randrange(400),
    )
    shared = round(cache * rng.uniform(0.01, 0.1))
    rows: list[tuple[str | int, ...]] = [
        ("", "total", "used", "free", "shared", "buff/cache", "available"),
        ("Mem:", total, used, total - used - cache, shared, cache, total - used - shared),
        ("Swap:", swap, swapped, swap - swapped),
    ]
    return "free -m", "\n".join(f"{name:8}" + "".join(f"{cell:>12}" for cell in cells) for name, *cells in rows)


def _ping(rng: Rng) -> Run:
    host, usual = f"10.{rng.randrange(32)}.{rng.randrange(9)}.{rng.randint(2, 250)}", rng.uniform(0.15, 0.7)
    times = [round(usual + rng.uniform(0, 0.2), 3) for _ in range(rng.randint(2, 5))]
    count, summary = len(times), (min(times), fmean(times), max(times), pstdev(times))
    elapsed = (count - 1) * rng.randint(1001, 1024)
    lines = [
        f"PING {host} ({host}) 56(84) bytes of data.",
        *(f"64 bytes from {host}: icmp_seq={at} ttl=64 time={time:.3f} ms" for at, time in enumerate(times, 1)),
        "",
        f"--- {host} ping statistics ---",
        f"{count} packets transmitted, {count} received, 0% packet loss, time {elapsed}ms",
        f"rtt min/avg/max/mdev = {'/'.join(f'{value:.3f}' for value in summary)} ms",
    ]
    return f"ping -c {count} {host}", "\n".join(lines)


def _folders(rng: Rng) -> Run:
    lines = (f"{_folder_size(rng.uniform(*span)):8}/var/{name}" for name, span in _MEGABYTES_IN_VAR.items())
    return "sudo du -sh /var/*", "\n".join(lines)


def _folder_size(megabytes: float) -> str:
    if megabytes >= 1000:
        return f"{megabytes / 1024:.1f}G"
    if megabytes >= 9.95:
        return f"{megabytes:.0f}M"
    return f"{megabytes:.1f}M" if megabytes else "4.0K"


def _processes(rng: Rng) -> Run:
    names = rng.sample(("postgres", "node", "python3", "java", "nginx", "sshd", "rsync", "cron", "gzip"), 5)
    loads = sorted((rng.expovariate(0.12) for _ in names), reverse=True)
    lines = (f"{rng.randint(300, 99999):7} {load:4.1f} {name}" for load, name in zip(loads, names, strict=True))
    return "ps -eo pid,pcpu,comm --sort=-pcpu | head -6", "\n".join(["    PID %CPU COMMAND", *lines])


def _slip(rng: Rng) -> Run:
    command = rng.choice(("gti pull", "sl", "claer", "cd..", "mkae", "pyhton -V", "grpe -rn TODO"))
    return command, f"bash: {command.split()[0]}: command not found"


def _sockets(rng: Rng) -> Run:
    lines = ["State   Recv-Q  Send-Q     Local Address:Port    Peer Address:Port  Process"]
    for port in rng.sample((22, 53, 80, 443, 3000, 5432, 6379, 8080, 9100), rng.randint(4, 7)):
        host = "0.0.0.0" if port in (22, 80, 443) else "127.0.0.1"
        lines.append(f"LISTEN  0       {rng.choice((128, 511, 4096)):<6}{host:>18}:{port:<12} 0.0.0.0:*")
    return "ss -tln", "\n".join(lines)


def _requests(rng: Rng, now: datetime) -> Run:
    count, lines = rng.choice((5, 8, 10)), []
    sizes = {"/": rng.randint(4000, 30000), "/login": rng.randint(1500, 4000), "/app.css": rng.randint(9000, 48000)}
    sizes |= {"/healthz": _HEALTH_BYTES, f"/v2/items/{rng.randint(100, 9999)}": rng.randint(300, 1900)}
    for ago in sorted(rng.choices(range(1, 200), k=count), reverse=True):
        path = rng.choice(list(sizes))
        answer = "304 0" if path.endswith(".css") and rng.chance(0.5) else f"200 {sizes[path]}"
        client, moment = f"10.0.{rng.randrange(4)}.{rng.randint(2, 250)}", now - timedelta(seconds=ago)
        lines.append(f'{client} - - [{moment:%d/%b/%Y:%H:%M:%S} +0000] "GET {path} HTTP/1.1" {answer}')
    return f"tail -n {count} /var/log/proxy/access.log", "\n".join(lines)


def _logs(rng: Rng) -> Run:
    stems = sorted(rng.sample(("auth", "cron", "daemon", "kern", "mail", "ufw", "user"), rng.randint(3, 5)))
    lines = []
    for name in (f"{stem}.log{ending}" for stem in stems for ending in ("", ".1")):
        lines.append(f"{rng.randrange(12, 980, 4):3}K /var/log/{name}")
    return "ls -1sh /var/log/*.log*", "\n".join(lines)


def _headers(rng: Rng) -> Run:
    lines = ["HTTP/1.1 200 OK", "Content-Type: application/json", f"Content-Length: {_HEALTH_BYTES}"]
    lines += ["Cache-Control: no-store", f"X-Request-Id: {rng.getrandbits(64):016x}", ""]
    return f"curl -sI localhost:{rng.choice((3000, 8000, 8080))}/healthz", "\n".join([*lines, ""])


def _schedule(rng: Rng) -> Run:
    jobs = rng.sample(("backup.sh", "rotate-keys", "prune-uploads --days 30", "report.py --mail ops", "renew-certs"), 3)
    lines = (f"{rng.randrange(0, 60, 5)} {rng.randrange(6)} * * {rng.choice('**01')} /opt/bin/{job}" for job in jobs)
    return "crontab -l", "\n".join(["# m h dom mon dow command", *lines])
