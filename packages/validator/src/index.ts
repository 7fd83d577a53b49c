export { fixSkill, type FixResult } from './fix.ts';
export { fixFolder, validateFolder, validateFolders, type ValidateFolderOptions } from './folder.ts';
export { toSarif } from './reports/sarif.ts';
export { formatFinding } from './reports/text.ts';
export { rules, type Rule, type RuleCode } from './rules.ts';
export type { Finding, Fix, KnownSkill, ValidateOptions, Validation, Verdict } from './types.ts';
export { validateSkill } from './validate.ts';
