// Files that a person's own tools run without showing them: on install, build, test or on entering the folder.
import { baseName } from '@skillhelm/core';
import { type Entry } from './tree.ts';

const names = new Set(
  `package.json package-lock.json npm-shrinkwrap.json pnpm-lock.yaml pnpm-workspace.yaml yarn.lock .yarnrc .yarnrc.yml
  bun.lock bunfig.toml deno.json deno.jsonc .pnpmfile.cjs .pnp.cjs binding.gyp
  makefile gnumakefile justfile .justfile taskfile.yml taskfile.yaml cmakelists.txt meson.build configure configure.ac
  build.bazel module.bazel build.zig sconstruct
  pyproject.toml setup.py setup.cfg pipfile pipfile.lock poetry.lock uv.lock tox.ini noxfile.py conftest.py manage.py
  sitecustomize.py usercustomize.py environment.yml
  cargo.toml cargo.lock build.rs go.mod gemfile gemfile.lock rakefile composer.json composer.lock mix.exs package.swift
  podfile pom.xml build.sbt gradlew mvnw gradle-wrapper.properties
  dockerfile containerfile vagrantfile procfile flake.nix shell.nix default.nix mise.toml .mise.toml .envrc`.split(
    /\s+/,
  ),
);
const namePatterns =
  /\.(sh|bash|zsh|fish|ps1|bat|cmd|mk|cmake|gradle|gradle\.kts|gemspec|csproj|pth|pyc|tf)$|(\.config|rc)\.[cm]?[jt]s$|^(gulp|grunt)file\.|^requirements.*\.txt$|^(docker-)?compose.*\.ya?ml$|^dockerfile\./;
const folderPatterns = /(^|\/)(node_modules|site-packages|\.cargo|\.yarn)(\/|$)/;

export function isExecuted(path: string, entry: Entry): boolean {
  if (entry.omitted === 'installed' || folderPatterns.test(path)) return true;
  const name = baseName(path).toLowerCase();
  return names.has(name) || namePatterns.test(name) || (entry.kind === 'file' && (entry.mode & 0o111) !== 0);
}
