/** Python that does what the `python3` program does around a script: its command line, `__main__` and the exit. */
export const launcherSource: string = String.raw`
import atexit, builtins, gc, importlib, io, json, os, random, re, runpy, sys, traceback, types

OPTIONS_WITH_VALUE = {'-W', '-X'}
# What a plain Python has imported when a script starts. Only these win over a script's siblings.
EARLY_MODULES = {'__main__', 'abc', 'codecs', 'encodings', 'genericpath', 'io', 'os', 'posixpath', 'site', 'stat'}


def forget_shadowed_modules(folder):
    names = {name.removesuffix('.py') for name in os.listdir(folder or '.')
             if name.endswith('.py') or os.path.isfile(os.path.join(folder, name, '__init__.py'))}
    names -= EARLY_MODULES | set(sys.builtin_module_names)
    for module in [module for module in sys.modules if module.partition('.')[0] in names]:
        del sys.modules[module]


def enter(argv, first_path):
    sys.argv = argv
    sys.path[:] = [first_path, *filter(None, os.environ.get('PYTHONPATH', '').split(':')), *filter(None, sys.path)]
    importlib.invalidate_caches()
    forget_shadowed_modules(first_path)
    main = sys.modules['__main__'] = types.ModuleType('__main__')
    main.__builtins__ = builtins
    return main.__dict__


def run_source(source, name, namespace):
    exec(compile(source, name, 'exec', dont_inherit=True), namespace)


def enter_package(source, path, namespace):
    """A script with relative imports runs as a module of its package, as it would with -m."""
    levels = [len(dots) for dots in re.findall(rb'(?m)^[ \t]*from[ \t]+(\.+)[\w. \t]*\bimport\b', source)]
    if not levels:
        return
    folder, names = os.path.dirname(path), []
    while folder != '/' and (len(names) < max(levels) or os.path.isfile(os.path.join(folder, '__init__.py'))):
        folder, name = os.path.split(folder)
        names.insert(0, name)
    sys.path.insert(1, folder)
    namespace['__package__'] = '.'.join(names)


def run_file(script, args):
    path = os.path.abspath(script)
    try:
        with open(path, 'rb') as file:
            source = file.read()
    except OSError as error:
        print(f"python3: can't open file '{path}': [Errno {error.errno}] {error.strerror}", file=sys.stderr)
        sys.exit(2)
    namespace = enter([script, *args], os.path.dirname(os.path.realpath(path)))
    namespace['__file__'] = path
    enter_package(source, os.path.realpath(path), namespace)
    run_source(source, path, namespace)


def run_command_line(args):
    while args and args[0].startswith('-') and args[0] not in ('-', '-c', '-m'):
        option = args.pop(0)
        if option in ('-V', '--version'):
            return print('Python', sys.version.split()[0])
        if option in OPTIONS_WITH_VALUE:
            del args[:1]
        elif option[1] in 'cm':
            args[:0] = [option[:2], option[2:]]
        elif option[1] not in 'WX-' and option[-1] in 'cm':
            args.insert(0, '-' + option[-1])
    match args:
        case ['-c', source, *rest]:
            run_source(source, '<string>', enter(['-c', *rest], ''))
        case ['-m', module, *rest]:
            enter(['-m', *rest], os.getcwd())
            runpy._run_module_as_main(module)
        case [] | ['-', *_]:
            run_source(sys.stdin.buffer.read(), '<stdin>', enter(args or [''], ''))
        case [script, *rest]:
            run_file(script, rest)


def exit_code_of(error):
    if isinstance(error, SystemExit):
        if error.code is None or isinstance(error.code, int):
            return (error.code or 0) & 0xFF
        print(error.code, file=sys.stderr)
        return 1
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    explain_missing_module(error)
    sys.excepthook(type(error), error.with_traceback(frames), frames)
    return 1


def finish_open_files():
    sqlite = sys.modules.get('_sqlite3')
    for value in gc.get_objects():
        # A connection that is left open would leave its journal behind.
        if sqlite and issubclass(type(value), sqlite.Connection):
            try:
                sqlite.Connection.close(value)
            except sqlite.Error:
                pass  # It never opened.
        if type(value) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
            try:
                value.flush()
            except (OSError, ValueError):
                pass  # It is closed already.


def main(job_json, fetch):
    job = json.loads(job_json)
    # A snapshot holds the generator's state, which every restore would otherwise repeat.
    random.seed()
    os.environ.clear()
    os.environ.update(job['env'])
    BrokeredSocket.fetch = fetch
    sys.stdin = sys.__stdin__ = open(0, encoding='utf-8', errors='surrogateescape', newline='\n', closefd=False)
    sys.stdout = sys.__stdout__ = open(1, 'w', 1, 'utf-8', 'surrogateescape', closefd=False)
    sys.stderr = sys.__stderr__ = open(2, 'w', 1, 'utf-8', 'backslashreplace', closefd=False)
    code = 0
    bytecode = None
    try:
        bytecode = use_packages()
        run_command_line(job['args'])
    except BaseException as error:
        code = exit_code_of(error)
    atexit._run_exitfuncs()
    if bytecode:
        bytecode.save()
    finish_open_files()
    return code
`;
