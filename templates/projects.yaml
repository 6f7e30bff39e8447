# Small software projects, each with files, history and output that belong together.

# A file goes where its project goes.
whole_texts: [code_projects]

tables:
  code_projects:
    - name: photo-sorter
      language: Python
      about:
        en: Sorts a camera dump into dated folders and finds duplicates.
        zh: 按拍摄日期整理照片，并找出重复文件。
      paths: [docs/usage.md, docs/faq.md, sorter/__init__.py, sorter/__main__.py, sorter/cli.py, sorter/dupes.py,
          sorter/exif.py, sorter/rename.py, sorter/utils.py, tests/conftest.py, tests/test_dupes.py,
          tests/test_exif.py, tests/data/no_date.jpg, tests/data/rotated.jpg, .gitignore, CHANGES.rst, LICENSE,
          README.md, pyproject.toml, tox.ini]
      commits:
        - {en: fall back to mtime when EXIF has no date, zh: EXIF 没有日期时改用修改时间}
        - {en: Bump version to 0.9.2, zh: 发布 0.9.2}
        - {en: fix typo, zh: 修正错别字}
        - {en: "Skip hidden files (closes #41)", zh: "跳过隐藏文件（#41）"}
        - {en: add --dry-run, zh: 新增 --dry-run 参数}
        - {en: Merge branch heic-support, zh: 合并 heic-support 分支}
        - {en: drop py3.8, zh: 不再支持 3.8}
      issues:
        - {en: HEIC files end up in unknown/, zh: HEIC 文件全被放进 unknown 目录}
        - {en: Crash on zero-byte jpg, zh: 遇到 0 字节的 jpg 会崩溃}
        - {en: "Option to copy instead of move?", zh: 能否复制而不是移动？}
        - {en: Wrong day for photos taken after 11pm, zh: 晚上11点后拍的照片日期不对}
        - {en: "[Windows] path too long", zh: "[Windows] 路径过长"}
        - {en: Keep RAW+JPEG pairs together, zh: 希望 RAW 和 JPEG 放在一起}
      issue_kinds: [bug, bug, wish, bug, bug, wish]
      command: pytest -q
      output: |
        ..........F...                                              [100%]
        =========================== FAILURES ===========================
        ______________________ test_missing_date _______________________
        tests/test_exif.py:31: in test_missing_date
            assert taken_at(path).year == 2019
        E   AssertionError: assert 2026 == 2019
        1 failed, 13 passed in 0.84s
    - name: booking-web
      language: TypeScript
      about: {en: Front end of the meeting room booking system., zh: 会议室预订系统的前端。}
      paths: [public/favicon.ico, public/robots.txt, src/api/client.ts, src/api/rooms.ts, src/components/DayGrid.tsx,
          src/components/Header.tsx, src/components/RoomCard.tsx, src/hooks/useDebounce.ts, src/hooks/useRooms.ts,
          src/App.tsx, src/index.css, src/main.tsx, .env.example, .prettierrc, README.md, index.html, package.json,
          tsconfig.json]
      commits:
        - {en: "fix: slots overlap at midnight", zh: "fix: 跨零点时段重叠"}
        - {en: "chore(deps): update lock file", zh: "chore: 更新依赖"}
        - {en: "feat: filter rooms by floor", zh: "feat: 按楼层筛选会议室"}
        - {en: wip, zh: wip}
        - {en: "refactor: move fetch logic into a hook", zh: "refactor: 请求逻辑抽成 hook"}
        - {en: "Revert \"sticky header\"", zh: 回滚吸顶表头}
        - {en: "style: run prettier", zh: "style: 格式化代码"}
      issues:
        - {en: Double click creates two bookings, zh: 连点两次会产生两条预订}
        - {en: Grid is off by one hour after DST change, zh: 切换时区后表格错位一小时}
        - {en: Show who booked the room, zh: 显示预订人}
        - {en: Blank page when session expires, zh: 登录过期后白屏}
        - {en: Recurring meetings, zh: 支持周期性会议}
        - {en: Date picker unusable on small screens, zh: 小屏幕上日期选择器没法用}
      issue_kinds: [bug, bug, wish, bug, wish, bug]
      command: npm run build
      output: |
        > booking-web@2.3.0 build
        > tsc && node build.js

        transforming... 214 modules
        dist/index.html                  0.46 kB
        dist/assets/index-b71f03.css    11.92 kB
        dist/assets/index-4ce8a9.js    187.30 kB
        built in 3.41s
    - name: shortlink
      language: Go
      about:
        en: A small URL shortener with a single binary and no dependencies.
        zh: 单文件部署、无外部依赖的短链接服务。
      paths: [cmd/server/main.go, deploy/compose.yml, deploy/nginx.conf, internal/http/handler.go,
          internal/http/handler_test.go, internal/http/ratelimit.go, internal/store/memory.go,
          internal/store/sqlite.go, migrations/001_init.sql, migrations/002_hits.sql, Dockerfile, Makefile,
          README.md, go.mod, go.sum]
      commits:
        - {en: "store: add index on expires_at", zh: "store: 给 expires_at 加索引"}
        - {en: return 410 for expired links, zh: 过期链接返回 410}
        - {en: Update README.md, zh: 更新 README}
        - {en: graceful shutdown, zh: 支持平滑退出}
        - {en: "ci: cache modules", zh: "ci: 缓存依赖"}
        - {en: count hits in the background, zh: 异步统计访问次数}
        - {en: initial commit, zh: 初始化项目}
      issues:
        - {en: database is locked under load, zh: 压测时报 database is locked}
        - {en: Custom aliases, zh: 支持自定义短码}
        - {en: Query string is dropped on redirect, zh: 跳转时丢失查询参数}
        - {en: arm64 image please, zh: 请提供 arm64 镜像}
        - {en: Document the config file, zh: 补充配置文件说明}
        - {en: Rate limit sees only the proxy address, zh: 限流只能取到代理的地址}
      issue_kinds: [bug, wish, bug, wish, wish, bug]
      command: go test ./...
      output: |
        ?       shortlink/cmd/server      [no test files]
        ok      shortlink/internal/http   0.212s
        ok      shortlink/internal/store  (cached)
    - name: greenhouse-fw
      language: C
      about: {en: Firmware for the greenhouse vent and watering controller., zh: 温室通风与灌溉控制器的固件。}
      paths: [boards/rev_b.h, boards/rev_c.h, drivers/adc.c, drivers/adc.h, drivers/i2c.c, drivers/relay.c,
          drivers/uart.c, hw/bom.csv, hw/schematic.pdf, src/config.h, src/main.c, src/ringbuf.c, src/vent.c,
          src/vent.h, tools/flash.sh, CMakeLists.txt, NOTES.txt, README.md]
      commits:
        - {en: "vent: add hysteresis", zh: "vent: 增加回差"}
        - {en: rev C pinout, zh: 适配 C 版引脚}
        - {en: feed watchdog during long reads, zh: 长时间读取时喂狗}
        - {en: remove debug prints, zh: 删除调试输出}
        - {en: fix off-by-one in ringbuf, zh: 修复环形缓冲区越界}
        - {en: lower ADC rate to 10 Hz, zh: ADC 采样降到 10Hz}
        - {en: update BOM, zh: 更新物料清单}
      issues:
        - {en: Relay chatters around 26 C, zh: 26 度左右继电器反复吸合}
        - {en: Board resets when pump starts, zh: 水泵启动时板子复位}
        - {en: Sensor reads -45 after rain, zh: 下雨后传感器读数为 -45}
        - {en: Save settings to flash, zh: 参数掉电保存}
        - {en: Second soil probe, zh: 增加第二路土壤探头}
        - {en: Build fails with newer toolchain, zh: 新版工具链编译不过}
      issue_kinds: [bug, bug, bug, wish, wish, bug]
      command: make -j4
      output: |
        [ 28%] Building C object drivers/adc.c.o
        [ 57%] Building C object src/vent.c.o
        src/vent.c:19:14: warning: unused variable 'now' [-Wunused-variable]
        [100%] Linking C executable greenhouse.elf
           text    data     bss     dec
          18432     112    2216   20760
    - name: payroll-service
      language: Java
      about: {en: Calculates monthly pay and exports the bank file., zh: 计算每月工资并导出银行代发文件。}
      paths: [config/application.yml, config/logback.xml, src/controller/PayslipController.java,
          src/model/Employee.java, src/model/Payslip.java, src/model/Timesheet.java, src/service/BankExport.java,
          src/service/OvertimeService.java, src/service/TaxTable.java, test/OvertimeServiceTest.java,
          test/TaxTableTest.java, .editorconfig, README.md, pom.xml]
      commits:
        - {en: "PAY-212 round once, at the end", zh: PAY-212 只在最后舍入一次}
        - {en: PAY-198 holiday calendar for next year, zh: PAY-198 更新明年节假日}
        - {en: review comments, zh: 按评审意见修改}
        - {en: release 4.11.0, zh: 发布 4.11.0}
        - {en: add missing null check, zh: 补充空值判断}
        - {en: PAY-205 paging for payslip list, zh: PAY-205 工资条列表分页}
        - {en: cleanup imports, zh: 清理无用引用}
      issues:
        - {en: Totals differ by one cent from the old system, zh: 合计与旧系统差一分钱}
        - {en: Export times out for large departments, zh: 大部门导出超时}
        - {en: Leavers still get a payslip, zh: 离职人员仍生成工资条}
        - {en: Night shift across month end, zh: 跨月夜班如何计算}
        - {en: Mask account numbers in logs, zh: 日志中的账号需要脱敏}
        - {en: Flaky TaxTableTest, zh: TaxTableTest 偶发失败}
      issue_kinds: [bug, bug, bug, question, wish, bug]
      command: mvn -q verify
      output: |
        Running OvertimeServiceTest
        Tests run: 12, Failures: 0, Errors: 0, Skipped: 1
        Running TaxTableTest
        Tests run: 31, Failures: 0, Errors: 0, Skipped: 0
        [INFO] BUILD SUCCESS
        [INFO] Total time:  14.602 s
    - name: tiny-raytracer
      language: Rust
      about:
        en: "A weekend path tracer. Spheres, glass and soft shadows."
        zh: 周末写的路径追踪器，支持球体、玻璃和软阴影。
      paths: [benches/render.rs, renders/cornell.png, renders/glass.png, scenes/cornell.toml,
          scenes/three_balls.toml, src/bvh.rs, src/camera.rs, src/main.rs, src/material.rs, src/ray.rs,
          src/sphere.rs, src/vec3.rs, .gitignore, Cargo.lock, Cargo.toml, README.md]
      commits:
        - {en: use f32 everywhere, zh: 全部改用 f32}
        - {en: "BVH, 9x faster on the big scene", zh: 加入 BVH，大场景快了9倍}
        - {en: clippy, zh: 修复 clippy 警告}
        - {en: gamma correction, zh: 伽马校正}
        - {en: render rows in parallel, zh: 按行并行渲染}
        - {en: depth of field, zh: 景深效果}
        - {en: new sample image, zh: 更新示例图}
      issues:
        - {en: Black speckles on glass, zh: 玻璃上有黑色噪点}
        - {en: Triangle meshes, zh: 支持三角网格}
        - {en: "Progress bar goes past 100%", zh: "进度条超过 100%"}
        - {en: Image is upside down in PNG output, zh: 输出的 PNG 上下颠倒}
        - {en: Seed option for repeatable renders, zh: 增加随机种子参数}
        - {en: "License?", zh: 请问是什么许可证？}
      issue_kinds: [bug, wish, bug, bug, wish, question]
      command: cargo run --release
      output: |2
           Compiling tiny-raytracer v0.4.0
            Finished release [optimized] target(s) in 6.18s
             Running `target/release/tiny-raytracer`
        800x450, 200 samples, 8 threads
        wrote out.png in 41.7s
    - name: seed-library
      language: Ruby
      about: {en: Keeps track of the seeds that members borrow and bring back., zh: 记录会员借还种子的小程序。}
      paths: [app/models/loan.rb, app/models/member.rb, app/models/packet.rb, app/views/index.erb,
          app/views/packet.erb, config/routes.rb, db/schema.sql, db/seeds.rb, lib/tasks/remind.rb, spec/loan_spec.rb,
          spec/packet_spec.rb, ".rubocop.yml", Gemfile, README.md, Rakefile]
      commits:
        - {en: warn when a packet is over three years old, zh: 种子超过三年时提示}
        - {en: Add Latin names to search, zh: 搜索支持拉丁学名}
        - {en: fix flaky spec, zh: 修复不稳定的测试}
        - {en: bundle update, zh: 升级依赖}
        - {en: Print labels four to a page, zh: 标签每页打印四张}
        - {en: remove unused column, zh: 删除无用字段}
        - {en: Send reminders in October, zh: 十月发送归还提醒}
      issues:
        - {en: Stock goes negative, zh: 库存出现负数}
        - {en: Import from a spreadsheet, zh: 支持从表格导入}
        - {en: Reminder sent twice, zh: 提醒发了两次}
        - {en: "Can two branches share one install?", zh: 两个分点能共用一套吗？}
        - {en: Photos of each variety, zh: 给每个品种加照片}
        - {en: Accents break sorting, zh: 带声调的名称排序不对}
      issue_kinds: [bug, wish, bug, question, wish, bug]
      command: bundle exec rspec
      output: |
        ......................*...

        Finished in 1.27 seconds
        26 examples, 0 failures, 1 pending
    - name: tide-widget
      language: JavaScript
      about: {en: "Draws a tide curve for any harbor, in 3 kB.", zh: 只有3kB的潮汐曲线组件。}
      paths: [demo/index.html, demo/screenshot.png, data/harbors.json, src/curve.js, src/format.js, src/index.js,
          src/predict.js, src/theme.css, test/curve.test.js, test/predict.test.js, ".npmignore", CHANGELOG.md,
          LICENSE, README.md, package.json]
      commits:
        - {en: mark high and low water, zh: 标出高潮和低潮}
        - {en: 1.4.1, zh: 发布 1.4.1}
        - {en: Redraw on resize, zh: 窗口缩放时重绘}
        - {en: feet as well as meters, zh: 支持英尺单位}
        - {en: "docs: add embed example", zh: "docs: 补充嵌入示例"}
        - {en: dark theme, zh: 深色主题}
        - {en: Drop the date library, zh: 去掉日期库依赖}
      issues:
        - {en: Curve is clipped at spring tides, zh: 大潮时曲线被截断}
        - {en: Show sunrise and sunset, zh: 显示日出日落}
        - {en: "Where does the data come from?", zh: 数据来源是哪里？}
        - {en: Blurry on high-density screens, zh: 高分屏上发虚}
        - {en: Type definitions, zh: 提供类型声明}
        - {en: Labels overlap on phones, zh: 手机上标签重叠}
      issue_kinds: [bug, wish, question, bug, wish, bug]
      command: npm test
      output: |
        > tide-widget@1.4.1 test
        > node --test

        ok 1 - finds two highs a day (0.012s)
        ok 2 - handles an empty table (0.003s)
        2 passed in 0.31s
    - name: nightly-backup
      language: Shell
      about:
        en: "Snapshots our servers to the storage box, and checks that they restore."
        zh: 每晚备份服务器，并验证能否恢复。
      paths: [bin/backup.sh, bin/prune.sh, bin/restore.sh, bin/verify.sh, conf/excludes.txt, conf/hosts.ini,
          docs/recovery.md, lib/lock.sh, lib/log.sh, systemd/backup.service, systemd/backup.timer, test/prune.bats,
          Makefile, README.md]
      commits:
        - {en: quote all the paths, zh: 路径全部加引号}
        - {en: Keep 12 monthly snapshots, zh: 月度快照保留12份}
        - {en: add db-replica, zh: 加入 db-replica}
        - {en: exit non-zero if any host fails, zh: 任一主机失败即返回非零}
        - {en: limit bandwidth before 7am, zh: 早7点前限速}
        - {en: Write down the restore steps, zh: 补充恢复步骤}
        - {en: skip cache dirs, zh: 跳过缓存目录}
      issues:
        - {en: Stale lock after a reboot, zh: 重启后锁文件残留}
        - {en: Email a weekly summary, zh: 每周发送汇总邮件}
        - {en: Prune removed the only snapshot, zh: 清理时删掉了唯一的快照}
        - {en: "Is it safe to run by hand?", zh: 可以手动执行吗？}
        - {en: Encrypt at rest, zh: 备份文件加密}
        - {en: Hangs when a host is down, zh: 主机离线时卡住}
      issue_kinds: [bug, wish, bug, question, wish, bug]
      command: bin/verify.sh --latest
      output: |
        web-01       ok   restored 40 files in 2.84s
        web-02       ok   restored 40 files in 3.10s
        db-primary   ok   dump loads in 48.52s
        3 of 3 hosts verified

  code_files:
    - project: photo-sorter
      path: sorter/dupes.py
      lexer: python
      text: |
        import hashlib
        import logging
        from collections import defaultdict

        log = logging.getLogger(__name__)

        CHUNK = 1 << 16


        def checksum(path, quick=False):
            h = hashlib.sha1()
            with open(path, "rb") as f:
                while block := f.read(CHUNK):
                    h.update(block)
                    if quick:
                        break
            return h.hexdigest()


        def find_duplicates(paths):
            """Yield lists of files with identical contents."""
            by_size = defaultdict(list)
            for p in paths:
                try:
                    by_size[p.stat().st_size].append(p)
                except OSError as e:
                    log.warning("skipping %s: %s", p, e)

            for size, group in by_size.items():
                if size == 0 or len(group) < 2:
                    continue
                # TODO: try quick=True first, videos are slow
                by_hash = defaultdict(list)
                for p in group:
                    by_hash[checksum(p)].append(p)
                yield from (g for g in by_hash.values() if len(g) > 1)
    - project: photo-sorter
      path: sorter/cli.py
      lexer: python
      text: |
        import argparse
        import sys
        from pathlib import Path

        from .exif import taken_at
        from .rename import free_name

        EXTS = {".jpg", ".jpeg", ".heic", ".cr2", ".mov"}


        def main(argv=None):
            ap = argparse.ArgumentParser(prog="sorter")
            ap.add_argument("src", type=Path)
            ap.add_argument("dst", type=Path)
            ap.add_argument("-n", "--dry-run", action="store_true")
            args = ap.parse_args(argv)

            moved = 0
            for path in sorted(args.src.rglob("*")):
                if path.name.startswith(".") or path.suffix.lower() not in EXTS:
                    continue
                folder = args.dst / taken_at(path).strftime("%Y/%m-%d")
                target = free_name(folder / path.name)
                print(f"{path} -> {target}")
                if not args.dry_run:
                    folder.mkdir(parents=True, exist_ok=True)
                    path.rename(target)
                    moved += 1

            print(f"{moved} files moved", file=sys.stderr)
            return 0
    - project: booking-web
      path: src/api/client.ts
      lexer: typescript
      text: |
        const BASE = import.meta.env.API_URL ?? '/api/v2';

        export class ApiError extends Error {
          constructor(public status: number, message: string) {
            super(message);
          }
        }

        export async function request<T>(path: string, init: RequestInit = {}): Promise<T> {
          const res = await fetch(BASE + path, {
            credentials: 'include',
            ...init,
            headers: { 'Content-Type': 'application/json', ...init.headers },
          });

          if (res.status === 401) {
            // session expired, come back here after login
            location.href = `/login?next=${encodeURIComponent(location.pathname)}`;
          }
          if (!res.ok) {
            const body = await res.json().catch(() => ({}));
            throw new ApiError(res.status, body.detail ?? res.statusText);
          }
          return res.status === 204 ? (undefined as T) : res.json();
        }

        export const get = <T>(path: string) => request<T>(path);
    - project: booking-web
      path: src/index.css
      lexer: css
      text: |
        :root {
          --slot-height: 28px;
          --busy: #f4c7c3;
        }

        body {
          margin: 0;
          font: 14px/1.5 system-ui, sans-serif;
        }

        .day-grid {
          display: grid;
          grid-template-columns: 64px repeat(var(--rooms), minmax(120px, 1fr));
          overflow-x: auto;
        }

        .day-grid .slot {
          height: var(--slot-height);
          border-bottom: 1px solid #eee;
        }

        /* keep above the now-line */
        .slot.busy {
          z-index: 2;
          background: var(--busy);
          cursor: not-allowed;
        }

        @media (max-width: 640px) {
          .sidebar { display: none; }
        }
    - project: shortlink
      path: internal/http/handler.go
      lexer: go
      text: |
        package http

        import (
            "errors"
            "log"
            "net/http"
            "time"

            "shortlink/internal/store"
        )

        type Handler struct {
            db   store.Store
            hits chan<- string
        }

        func (h *Handler) Redirect(w http.ResponseWriter, r *http.Request) {
            code := r.PathValue("code")
            link, err := h.db.Get(r.Context(), code)
            switch {
            case errors.Is(err, store.ErrNotFound):
                http.NotFound(w, r)
                return
            case err != nil:
                log.Printf("get %q: %v", code, err)
                http.Error(w, "try again later", 503)
                return
            }
            if link.Expired(time.Now()) {
                w.WriteHeader(http.StatusGone)
                return
            }

            select {
            case h.hits <- code:
            default: // never block a redirect on stats
            }
            http.Redirect(w, r, link.URL, http.StatusFound)
        }
    - project: shortlink
      path: migrations/002_hits.sql
      lexer: sql
      text: |
        -- daily totals, replaces the counter column
        BEGIN;

        CREATE TABLE hits (
            code  TEXT    NOT NULL REFERENCES links (code) ON DELETE CASCADE,
            day   DATE    NOT NULL,
            total INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (code, day)
        );

        INSERT INTO hits (code, day, total)
        SELECT code, date(created_at), counter
        FROM links
        WHERE counter > 0;

        ALTER TABLE links DROP COLUMN counter;
        CREATE INDEX links_expires_at ON links (expires_at);

        COMMIT;
    - project: greenhouse-fw
      path: src/vent.c
      lexer: c
      text: |
        #include <stdint.h>
        #include "config.h"
        #include "relay.h"
        #include "vent.h"

        #define HYSTERESIS_DC  15   /* tenths of a degree */
        #define TRAVEL_MS      8200

        static enum { CLOSED, OPENING, OPEN, CLOSING } state = CLOSED;
        static uint32_t started;

        void vent_tick(int16_t temp_dc, uint32_t ms)
        {
            switch (state) {
            case CLOSED:
                if (temp_dc > cfg.open_above_dc) {
                    relay_set(RELAY_UP, 1);
                    started = ms;
                    state = OPENING;
                }
                break;
            case OPEN:
                if (temp_dc < cfg.open_above_dc - HYSTERESIS_DC) {
                    relay_set(RELAY_DOWN, 1);
                    started = ms;
                    state = CLOSING;
                }
                break;
            default:
                /* no end switches on rev B, so go by time */
                if (ms - started >= TRAVEL_MS) {
                    relay_all_off();
                    state = state == OPENING ? OPEN : CLOSED;
                }
            }
        }
    - project: payroll-service
      path: src/service/OvertimeService.java
      lexer: java
      text: |
        package payroll.service;

        import java.math.BigDecimal;
        import java.math.RoundingMode;

        import payroll.model.Employee;
        import payroll.model.Timesheet;

        public class OvertimeService {

            private static final BigDecimal WEEKDAY = new BigDecimal("1.5");
            private static final BigDecimal HOLIDAY = new BigDecimal("3");

            private final HolidayCalendar calendar;

            public OvertimeService(HolidayCalendar calendar) {
                this.calendar = calendar;
            }

            /** Overtime pay for one month, before tax. */
            public BigDecimal calculate(Employee employee, Timesheet sheet) {
                if (sheet == null || employee.isExempt()) {
                    return BigDecimal.ZERO;
                }
                BigDecimal hours = BigDecimal.ZERO;
                for (Timesheet.Day day : sheet.getDays()) {
                    BigDecimal rate = calendar.isHoliday(day.getDate()) ? HOLIDAY : WEEKDAY;
                    hours = hours.add(day.getExtraHours().multiply(rate));
                }
                // PAY-212: rounding per day lost cents
                return hours.multiply(employee.getHourlyRate()).setScale(2, RoundingMode.HALF_UP);
            }
        }
    - project: payroll-service
      path: config/application.yml
      lexer: yaml
      text: |
        server:
          port: 8084
          shutdown: graceful

        datasource:
          url: jdbc:postgresql://localhost:5432/payroll
          username: payroll_app
          password: ${DB_PASSWORD}
          pool:
            max-size: 12
            timeout: 30s

        payroll:
          cut-off-day: 25
          export:
            folder: /var/lib/payroll/out
            # the bank rejects files with more than 5000 lines
            batch-size: 4000

        logging:
          level:
            root: warn
            payroll.service: debug
    - project: tiny-raytracer
      path: src/sphere.rs
      lexer: rust
      text: |
        use crate::material::Material;
        use crate::ray::{Hit, Ray};
        use crate::vec3::Vec3;

        #[derive(Debug, Clone)]
        pub struct Sphere {
            pub center: Vec3,
            pub radius: f32,
            pub material: Material,
        }

        impl Sphere {
            /// Nearest hit closer than `max`, if any.
            pub fn hit(&self, ray: &Ray, max: f32) -> Option<Hit> {
                let to_center = self.center - ray.origin;
                let along = to_center.dot(ray.dir); // dir is normalized
                let gap = self.radius.powi(2) - (to_center.len2() - along * along);
                if gap < 0.0 {
                    return None;
                }

                let t = [along - gap.sqrt(), along + gap.sqrt()]
                    .into_iter()
                    .find(|t| (1e-3..max).contains(t))?;

                let point = ray.at(t);
                Some(Hit {
                    t,
                    point,
                    normal: (point - self.center) / self.radius,
                    material: self.material,
                })
            }
        }
    - project: greenhouse-fw
      path: src/ringbuf.c
      lexer: c
      text: |
        #include "config.h"

        /* One writer (the UART interrupt) and one reader. Size must be a power of two. */
        static volatile uint8_t buf[RX_SIZE];
        static volatile uint16_t head, tail;
        uint16_t rx_dropped;

        void rx_put(uint8_t c)
        {
            uint16_t next = (head + 1) & (RX_SIZE - 1);

            if (next == tail) {
                rx_dropped++;
                return;
            }
            buf[head] = c;
            head = next;
        }

        int rx_get(void)
        {
            if (head == tail)
                return -1;

            uint8_t c = buf[tail];
            tail = (tail + 1) & (RX_SIZE - 1);
            return c;
        }
    - project: tiny-raytracer
      path: scenes/three_balls.toml
      lexer: toml
      text: |
        # about 40 s on the laptop
        [image]
        width = 800
        height = 450
        samples = 200

        [camera]
        from = [0.0, 1.2, 4.5]
        at = [0.0, 0.5, 0.0]
        fov = 35

        [[sphere]]
        center = [-1.1, 0.5, 0.0]
        radius = 0.5
        material = { kind = "glass", index = 1.5 }

        [[sphere]]
        center = [0.0, 0.5, 0.0]
        radius = 0.5
        material = { kind = "matte", color = "#b5442e" }

        [[sphere]]
        center = [1.1, 0.5, 0.0]
        radius = 0.5
        material = { kind = "metal", fuzz = 0.08 }
    - project: seed-library
      path: app/models/loan.rb
      lexer: ruby
      text: |
        class Loan < Record
          SEASON_DAYS = 210

          belongs_to :member
          belongs_to :packet

          validates :grams, numericality: { greater_than: 0 }
          validate :enough_in_stock, on: :create

          scope :open, -> { where(returned_on: nil) }

          def due_on
            lent_on + SEASON_DAYS
          end

          def overdue?(today = Date.today)
            returned_on.nil? && today > due_on
          end

          # A failed crop still closes the loan.
          def close!(grams_back: 0)
            transaction do
              packet.increment!(:grams, grams_back)
              update!(returned_on: Date.today)
            end
          end

          private

          def enough_in_stock
            errors.add(:grams, "only #{packet.grams} left") if grams > packet.grams
          end
        end
    - project: seed-library
      path: db/schema.sql
      lexer: sql
      text: |
        CREATE TABLE members (
            id        INTEGER PRIMARY KEY,
            name      TEXT NOT NULL,
            plot      TEXT,
            joined_on DATE NOT NULL
        );

        CREATE TABLE packets (
            id         INTEGER PRIMARY KEY,
            variety    TEXT NOT NULL,
            latin_name TEXT,
            harvested  INTEGER NOT NULL, -- year only
            grams      REAL NOT NULL CHECK (grams >= 0)
        );

        CREATE TABLE loans (
            id          INTEGER PRIMARY KEY,
            member_id   INTEGER NOT NULL REFERENCES members (id),
            packet_id   INTEGER NOT NULL REFERENCES packets (id),
            grams       REAL NOT NULL,
            lent_on     DATE NOT NULL,
            returned_on DATE
        );
    - project: tide-widget
      path: src/predict.js
      lexer: javascript
      text: |
        const HOUR = 3600 * 1000;
        const RAD = Math.PI / 180;

        /** Height above chart datum, in meters. */
        export function heightAt(harbor, time) {
          const hours = (time - harbor.epoch) / HOUR;
          return harbor.waves.reduce(
            (sum, { size, speed, phase }) => sum + size * Math.cos((speed * hours - phase) * RAD),
            harbor.meanLevel,
          );
        }

        export function* turns(harbor, from, to, step = HOUR / 10) {
          let before = heightAt(harbor, from - step);
          let here = heightAt(harbor, from);

          for (let time = from; time < to; time += step) {
            const after = heightAt(harbor, time + step);
            // the slope changes sign at high and low water
            if ((here - before) * (after - here) < 0) {
              yield { time, height: here, high: here > after };
            }
            [before, here] = [here, after];
          }
        }
    - project: tide-widget
      path: src/curve.js
      lexer: javascript
      text: |
        import { heightAt } from './predict.js';

        const DAY = 24 * 3600 * 1000;

        export function draw(canvas, harbor, start, { fill = '#9cd3e8' } = {}) {
          const ratio = window.devicePixelRatio || 1;
          const width = (canvas.width = canvas.clientWidth * ratio);
          const height = (canvas.height = canvas.clientHeight * ratio);
          const ctx = canvas.getContext('2d');

          // FIXME: spring tides can go above this
          const top = harbor.meanLevel * 2;

          ctx.beginPath();
          ctx.moveTo(0, height);
          for (let x = 0; x <= width; x += 2) {
            const level = heightAt(harbor, start + (DAY * x) / width);
            ctx.lineTo(x, height * (1 - level / top));
          }
          ctx.lineTo(width, height);
          ctx.fillStyle = fill;
          ctx.fill();
        }
    - project: nightly-backup
      path: bin/backup.sh
      lexer: bash
      text: |
        #!/usr/bin/env bash
        set -euo pipefail

        here="$(cd "$(dirname "$0")/.." && pwd)"
        source "$here/lib/log.sh"
        source "$here/lib/lock.sh"

        dest="${BACKUP_ROOT:-/mnt/store}"
        today="$(date +%F)"
        failed=0

        take_lock backup

        for host in $(list_hosts "$here/conf/hosts.ini"); do
            log "starting $host"
            # unchanged files become hard links to yesterday's
            if rsync -a --timeout=600 \
                --exclude-from="$here/conf/excludes.txt" \
                --link-dest="$dest/$host/latest" \
                "$host:/srv/" "$dest/$host/$today/"; then
                ln -sfn "$today" "$dest/$host/latest"
            else
                warn "$host failed with status $?"
                failed=1
            fi
        done

        exit "$failed"
    - project: nightly-backup
      path: conf/hosts.ini
      lexer: ini
      text: |
        [defaults]
        keep_daily = 14
        keep_monthly = 12
        limit_kbps = 20000

        [web-01]
        paths = /srv

        [web-02]
        paths = /srv

        [db-primary]
        ; dump first, the data files alone do not restore
        before = /usr/local/bin/dump-all
        paths = /srv/dumps
        keep_daily = 30

        [db-replica]
        paths = /srv/conf
        keep_monthly = 3
