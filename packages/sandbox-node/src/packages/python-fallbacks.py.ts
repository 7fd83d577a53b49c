// For a Python that lacks pip or ensurepip, as Debian's does until python3-pip and python3-venv are installed.

/** The module `skillhelm_pip`. */
export const installPip: string = String.raw`
import glob, json, os, re, subprocess, sys, sysconfig, tempfile, urllib.parse, urllib.request


def fits(file):
    least = re.search(r">=\s*3\.(\d+)", file.get("requires-python") or "")
    return not file.get("yanked") and (not least or int(least[1]) <= sys.version_info[1])


def download(folder):
    page = os.environ.get("PIP_INDEX_URL", "https://pypi.org/simple").rstrip("/") + "/pip/"
    request = urllib.request.Request(page, headers={"Accept": "application/vnd.pypi.simple.v1+json"})
    releases = {}
    for file in json.load(urllib.request.urlopen(request))["files"]:
        version = re.fullmatch(r"pip-([\d.]+)-.*\.whl", file["filename"])
        if version and fits(file):
            releases[tuple(map(int, version[1].split(".")))] = file
    file = releases[max(releases)]
    return urllib.request.urlretrieve(urllib.parse.urljoin(page, file["url"]), os.path.join(folder, file["filename"]))[0]


def install(python):
    """Installs pip into the environment of this interpreter, from a wheel on the machine if there is one."""
    places = [sysconfig.get_path("stdlib") + "/ensurepip/_bundled", sysconfig.get_config_var("WHEEL_PKG_DIR")]
    wheels = [wheel for place in places if place for wheel in glob.glob(glob.escape(place) + "/pip-*.whl")]
    with tempfile.TemporaryDirectory() as folder:
        try:
            wheel = wheels[0] if wheels else download(folder)
        except (OSError, ValueError) as error:
            sys.exit(f"This Python has no pip, and it could not be downloaded: {error}")
        run = "import runpy, sys; sys.path.insert(0, sys.argv[-1]); runpy.run_module('pip', run_name='__main__')"
        subprocess.run([python, "-c", run, "install", "--quiet", "--no-index", "--ignore-installed", wheel], check=True)
`;

/** `pip.py`, last on the path, so that the real one takes over once it is installed. */
export const pipModule: string = String.raw`
import os, sys

if __name__ != "__main__":
    raise ModuleNotFoundError("No module named 'pip'", name="pip")

import skillhelm_pip

skillhelm_pip.install(sys.executable)
os.execv(sys.executable, [sys.executable, "-m", "pip", *sys.argv[1:]])
`;

/** `venv/__init__.py`, first on the path. It is the standard package but for how it installs pip. */
export const venvPackage: string = String.raw`
import os, skillhelm_pip

__path__ = [os.path.join(os.path.dirname(os.__file__), "venv")]
__file__ = os.path.join(__path__[0], "__init__.py")
with open(__file__, "rb") as source:
    exec(compile(source.read(), __file__, "exec"))

EnvBuilder._setup_pip = lambda self, context: skillhelm_pip.install(context.env_exe)
`;
