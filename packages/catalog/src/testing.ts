import { digestSkillFolder, joinPath, memoryFiles, type OpenedSkill, type SkillSource } from '@skillhelm/core';
import { defineSuite, type Suite } from '@skillhelm/core/testing';
import { sameEntry } from './entries.ts';

export interface SampleSkill {
  name: string;
  /** Its `SKILL.md`. */
  text: string;
  files: Record<string, string | Uint8Array>;
}

export interface SkillSourceSubject {
  /** It starts with no skills. */
  source: SkillSource;
  /** Makes these the only skills where the source looks. */
  setSkills(skills: SampleSkill[]): void | Promise<void>;
}

function sample(
  name: string,
  { body = 'Do the work.', frontmatter = '', files = {} as SampleSkill['files'] } = {},
): SampleSkill {
  return { name, text: `---\nname: ${name}\ndescription: Use for ${name}.\n${frontmatter}---\n${body}\n`, files };
}

async function namesIn(source: SkillSource): Promise<string[]> {
  return (await source.scan()).skills.map(({ name }) => name).sort();
}

async function openOnly(subject: SkillSourceSubject, skill: SampleSkill): Promise<OpenedSkill> {
  await subject.setSkills([skill]);
  return subject.source.open((await subject.source.scan()).skills[0]!);
}

/** The conformance suite for a `SkillSource`. */
export const skillSourceSuite: Suite<SkillSourceSubject> = defineSuite({
  async 'has nothing to report when empty'({ source }, expect) {
    expect(await source.scan()).toEqual({ skills: [], diagnostics: [] });
  },
  async 'lists who may invoke a skill, and what it depends on'(subject, expect) {
    const frontmatter = 'disable-model-invocation: true\nuser-invocable: false\ndependencies: [notes]\n';
    await subject.setSkills([sample('notes'), sample('release', { frontmatter })]);
    const { skills } = await subject.source.scan();
    const [notes, release] = ['notes', 'release'].map((name) => skills.find((skill) => skill.name === name));
    expect(notes).toMatchObject({
      description: 'Use for notes.',
      disableModelInvocation: false,
      userInvocable: true,
      dependencies: [],
    });
    expect(release).toMatchObject({ disableModelInvocation: true, userInvocable: false, dependencies: ['notes'] });
    expect(notes?.path).not.toBe(release?.path);
  },
  async 'gives equal entries while nothing changes'(subject, expect) {
    await subject.setSkills([sample('notes'), sample('weather')]);
    const { skills } = await subject.source.scan();
    expect((await subject.source.scan()).skills).toEqual(skills);
  },
  async 'sees skills come and go'(subject, expect) {
    await subject.setSkills([sample('a'), sample('b')]);
    expect(await namesIn(subject.source)).toEqual(['a', 'b']);
    await subject.setSkills([sample('b'), sample('c')]);
    expect(await namesIn(subject.source)).toEqual(['b', 'c']);
  },
  async 'shows an edit of the body in its entry'(subject, expect) {
    await subject.setSkills([sample('notes', { body: 'One.' })]);
    const [before] = (await subject.source.scan()).skills;
    await subject.setSkills([sample('notes', { body: 'Another.' })]);
    const [after] = (await subject.source.scan()).skills;
    expect(sameEntry(before!, after!)).toBe(false);
    expect((await subject.source.open(after!)).skill.body).toBe('Another.');
  },
  async 'opens the whole text, and lists the other files in order'(subject, expect) {
    const skill = sample('notes', { body: 'One.\n---\n完成 ✓', files: { 'scripts/b.py': '', 'a.md': 'A' } });
    const opened = await openOnly(subject, skill);
    expect(opened).toMatchObject({
      name: 'notes',
      text: skill.text,
      skill: { body: 'One.\n---\n完成 ✓' },
      files: ['a.md', 'scripts/b.py'],
    });
    expect(opened.origin).toEqual((await subject.source.scan()).skills[0]?.origin);
  },
  async 'keeps the bytes of a file intact'(subject, expect) {
    const bytes = Uint8Array.from({ length: 256 }, (_, index) => index);
    const { folder } = await openOnly(subject, sample('notes', { files: { 'assets/a b#天.bin': bytes } }));
    const path = joinPath(folder.path, 'assets/a b#天.bin');
    expect(await folder.files.read(path)).toEqual(bytes);
    expect(await folder.files.read(path, { offset: 10, length: 2 })).toEqual(bytes.slice(10, 12));
    expect(await folder.files.stat(path)).toMatchObject({ kind: 'file', size: 256 });
    await expect(folder.files.read(joinPath(folder.path, 'none'))).rejects.toMatchObject({ code: 'FILE_NOT_FOUND' });
  },
  async "gives the digest that the skill's folder has anywhere"(subject, expect) {
    for (const script of ['print(1)', 'print(2)']) {
      const skill = sample('notes', { files: { 'run.py': script } });
      const files = memoryFiles({ 'SKILL.md': skill.text, ...skill.files });
      expect((await openOnly(subject, skill)).digest).toBe(await digestSkillFolder({ files, path: '/' }));
    }
  },
  async 'refuses to open a skill that has gone'(subject, expect) {
    await subject.setSkills([sample('notes')]);
    const [entry] = (await subject.source.scan()).skills;
    await subject.setSkills([]);
    await subject.source.scan();
    await expect(subject.source.open(entry!)).rejects.toMatchObject({ code: 'SKILL_NOT_FOUND' });
  },
  async 'tells a watcher of a new skill, if it can be watched'(subject, expect) {
    await subject.source.scan();
    let stop: (() => void) | undefined;
    const heard = new Promise<void>((resolve) => {
      stop = subject.source.watch?.(resolve);
    });
    await subject.setSkills([sample('notes')]);
    if (stop) await heard;
    stop?.();
    expect(await namesIn(subject.source)).toEqual(['notes']);
  },
});
