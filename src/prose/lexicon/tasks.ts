// How a text orders tests, linting, formatting, type checks and builds, and how it gives their commands.
import type { Task } from '../../project/tasks.ts'

export const PROGRAM =
  /^(?:\.{0,2}\/\S+|\S+\.(?:sh|ps1)|npm|npx|rye|pipenv|poe|prek|vp|pnpm|yarn|bunx?|deno|node|turbo|nx|make|just|task|mise|cargo|go|uvx?|poetry|pdm|hatch|tox|nox|pip|python3?|gradlew?|mvnw?|sbt|dotnet|mix|swift|xcodebuild|zig|flutter|dart|bundle|rake|composer|php|cmake|bazel|docker|bash|sh|pre-commit)$/
/** In prose, without backticks. */
export const BARE_COMMAND =
  /\b(?:npm|pnpm|bun|uv|poetry) run [\w:-]*\w|\b(?:npm|pnpm|yarn|bun|cargo|go|make|just|mvn|gradlew?|dotnet|mix) (?:test|lint|build|format|fmt|clippy|vet|check|typecheck)(?:[:-]\w+)*\b/g
/** Commands that usually run every check. */
export const RUNS_EVERYTHING =
  /(?:^|(?<!^npm)[\s/:])(?:ci|verify|validate|pre-?commit|preflight|pre-?push|qa|tox|nox)\b|(?:^|\s)(?:check|checks|all)(?:[:-]all)?$|^make$/

export const TASK_WORDS: Record<Task, { command: RegExp; tool: RegExp; noun: RegExp }> = {
  test: {
    command: /test|\bspec\b|\be2e\b|coverage/,
    tool: /\b(?:pytest|vitest|jest|mocha|rspec|phpunit|ctest|nextest|playwright|cypress)\b/,
    noun: /\btests\b|\btest suite\b|[测測][试試]|[单單][测測]/,
  },
  lint: {
    command: /lint|\b(?:vet|analyze|checkstyle|spotless\w*)\b/,
    tool: /\b(?:eslint|oxlint|biome|ruff|flake8|pylint|clippy|rubocop|golangci-lint)\b/,
    noun: /\blint(?:ers?|ing)?\b|(?:代[码碼]|[静靜][态態])[检檢]查/,
  },
  build: {
    command: /build|compile|assemble|\b(?:package|bundle|tsc)\b|^\S*mvnw? .*install/,
    tool: /\b(?:cmake|xcodebuild|msbuild)\b/,
    noun: /(?<!run (?!the |a |full )\w+ )\bbuilds?\b(?! (?:scripts?|tools?|steps?|time))|\bcompiles\b|[构構]建|[编編][译譯]|建置/,
  },
  format: {
    command: /format|fmt|spotless|\bfix\b/,
    tool: /\b(?:prettier|biome|black|ruff|gofmt|rustfmt|dprint)\b/,
    noun: /\bformatt(?:ers?|ing)\b|格式化/,
  },
  typecheck: {
    command: /type-?check|check[:-]types?|type:check|\bcheck\b|build/,
    tool: /\b(?:tsc|mypy|pyright)\b/,
    noun: /\btype[- ]?check(?:s|er|ing)?\b|[类類]型[检檢]查/,
  },
}

/** Each finds the stretch of a sentence that holds the tasks' names. */
export const ORDERS = [
  /(?<=^\W{0,8}|[,:;] |\b(?:always|must|should|please|and|then|first|(?:sure|remember|forget|need|have) to|you) )(?:re-?)?(?:run|execute) (?:(?!(?:in|on|with|for|when|if|before|after|to|that)\b)[\w/,-]+ ?){1,8}/,
  /(?<=\b(?:never|not|don't) [^.;]{1,60})without (?:first )?running (?:[\w/,-]+ ?){1,5}/,
  /\b(?:make sure|ensure|verify|confirm|check) (?:[\w/,-]+ ){1,8}(?:pass(?:es)?|succeeds?|builds|compiles|(?:is|are) (?:green|clean))\b/,
  /(?:[\w/,-]{1,30} ){1,5}(?:must|should|has to|have to|needs? to) (?:all |still )?(?:pass|succeed|(?:be|stay) (?:green|clean|run))\b/,
  /\bkeep (?:[\w-]+ ){1,4}(?:green|passing)\b|\bfix (?:all|any) [\w-]+ (?:errors|warnings) before/,
  /\bmust pass (?:[\w/,-]+ ?){1,5}/,
  /(?<=^\P{L}{0,8}|[前后後，：请請先须須必要得都并並再]|[记記]得)(?:重新)?(?:[运運]行|[执執]行|[进進]行(?=(?:[单單]元)?[测測][试試])|跑)[^，。；]{0,16}/u,
  /(?:[确確]保|保[证證]|[确確][认認])[^，。；]{0,20}(?:通[过過]|成功)|[^，。；]{0,12}(?:必[须須]|需要?|[应應][该該当當]?)(?:全部)?通[过過](?:所有|全部|[单單]元|[集整][成合]| )*(?:[测測][试試]|lint|[构構]建|[编編][译譯]|[类類]型[检檢]查|(?=[，。；才后後]|$))/,
]
/** The task as a verb. */
export const TASK_VERB =
  /(?:^\W*|\b(?:always|must|should|and) |, )(test|lint|build|format|type-?check)(?= (?:and \w+ )?(?:(?:your|all|the|every) (?:changes?|code|project|work)(?: locally)?(?:\W*$| (?:before|after))|(?:code |locally )?(?:before|after) ))/g
/** A cheap first test, since the patterns above are slow. */
export const MAY_NAME =
  /est\b|test|lint|build|compile|format|prettier|ruff|mypy|clippy|type[- ]?check|[测測检檢构構编編]|建置|格式化/i
export const DESCRIBES_AUTOMATION =
  /\b(?:ci|pipelines?|workflows?|hooks?|github actions|automatically)\b|自[动動]|流水[线線]|[钩鉤]子/
