import javascript from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(
  javascript.configs.recommended,
  typescript.configs.strict,
  {
    files: ['src/**', 'classroom/**', 'bench/**', 'browsers/**', '*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['tests/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "CallExpression[callee.property.name='fill']:not([callee.object.callee.name='Array'])",
          message: 'This presses no key, so it misses what a person would meet. Use retype or pasteOver, from keys.ts.',
        },
      ],
    },
  },
);
