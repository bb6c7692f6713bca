"""A private PulseAudio whose only sink is a null sink, and an ear on it."""

import os
import subprocess
import threading
import time
from array import array
from contextlib import contextmanager
from pathlib import Path

from tests.support.programs import require
from tests.support.waiting import eventually

RATE = 22050
_AUDIBLE = 150


def deaf_environment():
    """Variables under which no speech or audio server of this computer can be reached."""
    return {
        "SPEECHD_ADDRESS": f"unix_socket:{os.devnull}/speechd",
        "PULSE_SERVER": f"unix:{os.devnull}/pulse",
        "ALSA_CONFIG_PATH": os.devnull,
        "JACK_DEFAULT_SERVER": "accessible-games-tests",
        "JACK_NO_START_SERVER": "1",
    }


def private_home(folder):
    return {
        "HOME": str(folder),
        "XDG_RUNTIME_DIR": str(folder),
        "XDG_CONFIG_HOME": str(folder / "config"),
        "XDG_CACHE_HOME": str(folder / "cache"),
        "DBUS_SESSION_BUS_ADDRESS": f"unix:path={os.devnull}/dbus",
    }


class Pulse:
    """`environment` leads PulseAudio's and ALSA's clients here and nowhere else."""

    def __init__(self, folder: Path):
        require("pulseaudio", "parec", "pactl")
        socket = folder / "pulse.sock"
        alsa = folder / "alsa.conf"
        alsa.write_text("pcm.!default { type pulse }\nctl.!default { type pulse }\n")
        self.environment = {
            **deaf_environment(),
            "PULSE_SERVER": f"unix:{socket}",
            "PULSE_COOKIE": str(folder / "cookie"),
            "ALSA_CONFIG_PATH": str(alsa),
        }
        self._whole_environment = {**os.environ, **self.environment, **private_home(folder)}
        self.process = subprocess.Popen(
            [
                *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1"),
                *("--use-pid-file=no", "--disable-shm"),
                f"--load=module-null-sink sink_name=ear rate={RATE} channels=2 norewinds=1",
                f"--load=module-native-protocol-unix socket={socket} auth-anonymous=1",
            ],
            env=self._whole_environment,
            stderr=subprocess.DEVNULL,
        )
        eventually(lambda: self._pactl("info").returncode == 0, "PulseAudio")

    def streams(self):
        """How many programs hold the device open."""
        return len(self._pactl("list", "short", "sink-inputs").stdout.splitlines())

    @contextmanager
    def listen(self):
        with subprocess.Popen(
            ["parec", "-d", "ear.monitor", f"--rate={RATE}", "--format=s16le", "--latency-msec=5"],
            env=self._whole_environment,
            stdout=subprocess.PIPE,
            bufsize=0,
        ) as recorder:
            ear = Ear(recorder.stdout)
            try:
                eventually(lambda: ear.frames, "the recording")
                yield ear
            finally:
                recorder.kill()
                ear.thread.join()

    def close(self):
        self.process.kill()
        self.process.wait()

    def _pactl(self, *arguments):
        return subprocess.run(
            ["pactl", *arguments], env=self._whole_environment, capture_output=True
        )


class Ear:
    """What reaches the sink. Lengths are counted in samples, so load does not change them."""

    def __init__(self, stream):
        self._samples = array("h")
        self._sound = None
        """The first and the last audible frame."""
        self.first_heard = self.last_heard = None
        """When they arrived, by `time.perf_counter`."""
        self.thread = threading.Thread(target=self._record, args=(stream,))
        self.thread.start()

    @property
    def frames(self):
        return len(self._samples) // 2

    def forget(self):
        self._sound = self.first_heard = self.last_heard = None

    def wait_for_sound(self):
        eventually(lambda: self._sound, "a sound")

    def wait_for_silence(self, seconds=0.7):
        """Longer by default than any pause within speech."""
        since = self.frames

        def silent():
            return self.frames - max(since, (self._sound or (0, 0))[1]) > seconds * RATE

        eventually(silent, "silence")

    def heard(self):
        """The left and the right channel, from the first audible frame to the last."""
        first, last = self._sound or (0, 0)
        both = self._samples[2 * first : 2 * last]
        return both[0::2], both[1::2]

    def seconds(self):
        return len(self.heard()[0]) / RATE

    def _record(self, stream):
        rest = b""
        while data := stream.read(4096):
            now, data = time.perf_counter(), rest + data
            whole = len(data) // 4 * 4
            chunk, rest, start = array("h", data[:whole]), data[whole:], self.frames
            self._samples.extend(chunk)
            if chunk and max(max(chunk), -min(chunk)) > _AUDIBLE:
                loud = [start + at // 2 for at, value in enumerate(chunk) if abs(value) > _AUDIBLE]
                self.first_heard, self.last_heard = self.first_heard or now, now
                self._sound = ((self._sound or loud)[0], loud[-1])
