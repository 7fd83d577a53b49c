import { bytecodeFolder } from '../wheels/places.ts';

/** Python that makes installed packages work, and start quickly. */
export const packagesSource: string = String.raw`
import _imp, marshal, site, types, zipimport

SITE_PACKAGES = site.getsitepackages()[0]


class BytecodeCache:
    """Compiling is most of an import's time, and __pycache__ would be hundreds of files for a browser to copy.
    So a call that compiles something adds one file to the run's home."""

    FOLDER = '${bytecodeFolder}'

    def __init__(self, folders):
        self.folders = tuple(folder + '/' for folder in folders)
        self.known, self.added = {}, {}
        for name in os.listdir(self.FOLDER) if os.path.isdir(self.FOLDER) else []:
            try:
                with open(f'{self.FOLDER}/{name}', 'rb') as file:
                    self.known.update(marshal.loads(file.read()))
            except (OSError, EOFError, ValueError, TypeError):
                pass  # The call that wrote it was cut off.

    def code(self, path, source, compile_it):
        if not isinstance(source, bytes) or not str(path).startswith(self.folders):
            return compile_it()
        key = str(path), _imp.source_hash(_imp.pyc_magic_number_token, source)
        if key in self.known:
            return marshal.loads(self.known[key])
        code = compile_it()
        self.known[key] = self.added[key] = marshal.dumps(code)
        return code

    def install(self):
        loader = importlib.machinery.SourceFileLoader
        from_file, from_zip = loader.source_to_code, zipimport._compile_source
        loader.source_to_code = lambda this, source, path, **options: (
            from_file(this, source, path, **options) if options
            else self.code(path, source, lambda: from_file(this, source, path)))
        zipimport._compile_source = lambda path, source: self.code(path, source, lambda: from_zip(path, source))

    def save(self):
        if not self.added:
            return
        try:
            os.makedirs(self.FOLDER, exist_ok=True)
            with open(f'{self.FOLDER}/{os.urandom(8).hex()}', 'wb') as file:
                file.write(marshal.dumps(self.added))
        except OSError:
            pass  # The next call compiles again.


def connect_urllib3():
    """urllib3, and so requests, would call JavaScript's fetch here, which a guest lacks."""
    from urllib3 import connection
    for kind in (connection.HTTPConnection, connection.HTTPSConnection):
        kind.connect = connect_through_host
        kind.is_connected = False
    connection.HTTPSConnection.is_verified = True


def use_packages():
    """Gives the cache to save at the end, if there are any packages."""
    places = [SITE_PACKAGES, *os.environ.get('PYTHONPATH', '').split(':')]
    folders = [folder for folder in places
               if os.path.isdir(folder) and any(name.endswith('.dist-info') for name in os.listdir(folder))]
    if not folders:
        return None
    os.environ.setdefault('LD_LIBRARY_PATH', ':'.join(folders))
    # Pyodide's matplotlib draws on a page by default.
    os.environ.setdefault('MPLBACKEND', 'Agg')
    adapter = sys.modules['urllib3.contrib.emscripten'] = types.ModuleType('urllib3.contrib.emscripten')
    adapter.inject_into_urllib3 = connect_urllib3
    cache = BytecodeCache(['/lib', *folders])
    cache.install()
    if SITE_PACKAGES in folders:
        importlib.invalidate_caches()
        site.addsitedir(SITE_PACKAGES)
    return cache
`;
