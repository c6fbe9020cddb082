"""Runs a command in a pseudo-terminal, since Node cannot make one.

Standard input and output are the terminal's. Each line on descriptor 3 is `size COLUMNS ROWS` or `signal NUMBER`.
At the end, standard error says whether the terminal's settings are as they were at the start.
"""
import fcntl, os, select, struct, subprocess, sys, termios

master, terminal = os.openpty()


def resize(columns, rows):
    fcntl.ioctl(master, termios.TIOCSWINSZ, struct.pack('HHHH', rows, columns, 0, 0))


resize(80, 24)
settings = termios.tcgetattr(terminal)
child = subprocess.Popen(
    sys.argv[1:], stdin=terminal, stdout=terminal, stderr=terminal, start_new_session=True,
    preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))

while True:
    has_ended = child.poll() is not None
    ready = select.select([master, 0, 3], [], [], 0.05)[0]
    if master in ready:
        sys.stdout.buffer.write(os.read(master, 65536))
        sys.stdout.flush()
    elif has_ended:
        break
    if 0 in ready:
        typed = os.read(0, 65536)
        if not typed:
            child.kill()
        os.write(master, typed)
    if 3 in ready:
        for order, *numbers in (line.split() for line in os.read(3, 4096).decode().splitlines()):
            (resize if order == 'size' else child.send_signal)(*map(int, numbers))

sys.stderr.write('restored' if termios.tcgetattr(terminal) == settings else 'changed')
sys.exit(child.returncode)
