/** Python that stands in for what WebAssembly lacks, or makes it fail with a message that names it. */
export const platformSource: string = String.raw`
import asyncio, base64, concurrent.futures, errno, http.client, io, json, os, shlex, socket, ssl, subprocess
import importlib.machinery, sys, threading, time
from pyodide.ffi import can_run_sync, run_sync

REMEDY = 'Run this script where Python is installed, in the os sandbox.'


def unsupported(what):
    return OSError(errno.ENOTSUP, f'The portable Python engine cannot {what}. {REMEDY}')


def refuse_process(command):
    text = command if isinstance(command, (str, bytes, os.PathLike)) else shlex.join(map(str, command))
    raise unsupported(f'start a subprocess ({os.fsdecode(text)})')


def refuse_socket(action):
    def refuse(self, *args):
        raise unsupported(f'open a socket ({action} {args[-1] if args else ""})')
    return refuse


def refuse_lookup(host, port=None, *args, **options):
    raise unsupported(f'open a socket (to {host}{f":{port}" if port else ""})')


def refuse_thread(self):
    raise RuntimeError(f'The portable Python engine cannot start a thread ({self.name}). {REMEDY}')


def submit_inline(self, work, /, *args, **options):
    future = concurrent.futures.Future()
    try:
        future.set_result(work(*args, **options))
    except Exception as error:
        future.set_exception(error)
    return future


def refuse_native(name):
    raise ImportError(f'The portable Python engine cannot load native code ({name}) unless it is built for WebAssembly. '
                      f'Install its package with pip, or with skillhelm prepare, under this sandbox. Or: {REMEDY}', name=name)


def create_extension(self, spec, create=importlib.machinery.ExtensionFileLoader.create_module):
    # A name such as fast.abi3.so says nothing of its platform, so Python would try it, and crash.
    with open(spec.origin, 'rb') as file:
        if file.read(4) != b'\0asm':
            refuse_native(spec.name)
    return create(self, spec)


class NativeModuleFinder:
    """Comes last, so it sees only what no other finder could load."""

    @staticmethod
    def find_spec(name, path=None, target=None):
        stem = name.rpartition('.')[2] + '.'
        for folder in filter(os.path.isdir, path or sys.path):
            if any(file.startswith(stem) and file.endswith(('.so', '.pyd')) for file in os.listdir(folder)):
                refuse_native(name)


def explain_missing_module(error):
    if isinstance(error, ModuleNotFoundError) and error.name:
        error.add_note(f'The portable Python engine has no "{error.name}". It has most of the standard library, '
                       'and "pip install" in the shell adds packages that are pure Python or built for WebAssembly.')


class TimerLoop(asyncio.BaseEventLoop):
    """The usual loop needs a pair of sockets. With neither sockets nor threads, only timers can wake one."""

    def __init__(self):
        super().__init__()
        self._selector = self

    def select(self, timeout):
        time.sleep(1 if timeout is None else timeout)

    def _process_events(self, events):
        pass

    def _write_to_self(self):
        pass

    async def shutdown_default_executor(self, timeout=None):
        pass

    async def _make_subprocess_transport(self, protocol, command, *args, **options):
        refuse_process(command)


class TimerLoopPolicy(asyncio.events._BaseDefaultEventLoopPolicy):
    _loop_factory = TimerLoop


HOST_LOOP = asyncio.get_running_loop()


def wait_for_host(call, *args):
    # Pyodide settles a JavaScript promise through its own loop, which scripts otherwise never see.
    script_loop = asyncio._get_running_loop()
    asyncio._set_running_loop(HOST_LOOP)
    try:
        return run_sync(call(*args))
    finally:
        asyncio._set_running_loop(script_loop)


def sleep(seconds, spin=time.sleep.__wrapped__):
    if can_run_sync():
        wait_for_host(asyncio.sleep, seconds)
    else:
        spin(seconds)


class BrokeredSocket:
    """Collects what http.client sends, and answers it with the host's response."""

    fetch = None

    def __init__(self, origin):
        self.origin = origin
        self.sent = bytearray()
        self.response = None

    def sendall(self, data):
        self.sent += data

    def exchange(self):
        if not self.sent:
            return
        sent, self.sent = io.BytesIO(self.sent), bytearray()
        method, target, _ = sent.readline().decode('latin-1').split()
        headers = http.client.parse_headers(sent)
        body = self.read_chunks(sent) if headers['transfer-encoding'] else sent.read()
        for name in ('host', 'connection', 'content-length', 'transfer-encoding', 'accept-encoding'):
            del headers[name]
        request = {'url': self.origin + target, 'method': method, 'headers': dict(headers),
                   'body': base64.b64encode(body).decode()}
        reply = json.loads(wait_for_host(BrokeredSocket.fetch, json.dumps(request)))
        if 'error' in reply:
            raise ConnectionError(reply['error'])
        lines = [f'HTTP/1.1 {reply["status"]} {reply["statusText"]}', 'Connection: close']
        lines += [f'{name}: {value}' for name, value in reply['headers'].items()]
        self.response = io.BytesIO('\r\n'.join([*lines, '', '']).encode('latin-1') + base64.b64decode(reply['body']))

    def makefile(self, mode):
        self.exchange()
        return self.response

    @staticmethod
    def read_chunks(sent):
        body = b''
        while size := int(sent.readline(), 16):
            body += sent.read(size + 2)[:size]
        return body

    def settimeout(self, seconds):
        pass

    def close(self):
        pass


def connect_through_host(self):
    if not BrokeredSocket.fetch:
        raise unsupported(f'open a socket (to {self.host}:{self.port})')
    if not can_run_sync():
        raise unsupported(f'reach {self.host} without WebAssembly stack switching, which this JavaScript engine lacks')
    scheme = 'https' if self.default_port == 443 else 'http'
    host = f'[{self.host}]' if ':' in self.host else self.host
    self.sock = BrokeredSocket(f'{scheme}://{host}:{self.port}')


def request_at_once(self, *args, send=http.client.HTTPConnection.request, **options):
    send(self, *args, **options)
    # urllib makes a URLError only of what fails while the request is sent.
    self.sock.exchange()


def start_https(self, host, port=None, *, context=None, **options):
    # TLS is the host's work, so the context goes unused.
    http.client.HTTPConnection.__init__(self, host, port, **options)


subprocess.Popen.__init__ = lambda self, args, *rest, **options: refuse_process(args)
os.system = os.popen = os.execv = os.execve = os.posix_spawn = lambda command, *rest, **options: refuse_process(command)
os.fork = lambda: refuse_process('fork')
for action in ('connect', 'connect_ex', 'bind', 'sendto'):
    setattr(socket.socket, action, refuse_socket(action))
socket.getaddrinfo = socket.gethostbyname = refuse_lookup
threading.Thread.start = refuse_thread
concurrent.futures.ThreadPoolExecutor.submit = submit_inline
http.client.HTTPConnection.connect = http.client.HTTPSConnection.connect = connect_through_host
http.client.HTTPConnection.request = request_at_once
http.client.HTTPSConnection.__init__ = start_https
sys.meta_path.append(NativeModuleFinder)
importlib.machinery.ExtensionFileLoader.create_module = create_extension
time.sleep = sleep
asyncio.run = asyncio.runners.run
asyncio._set_running_loop(None)
asyncio.events._set_event_loop_policy(TimerLoopPolicy())
`;
