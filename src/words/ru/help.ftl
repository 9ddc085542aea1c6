## `--help`. The English is in the doc comments of `cli/`. An id is `help-COMMAND-FLAG`, or `help-FLAG` for all commands.

help-heading-usage = Вызов
help-heading-commands = Команды
help-heading-arguments = Аргументы
help-heading-options = Ключи
help-heading-look = Оформление
help-heading-what-is-shown = Что показать
help-heading-examples = Примеры

help-batog = Проверяет и рисует позиции и партии настольной игры «Батог».
help-batog-examples =
    Примеры:
      batog edit --lang ru               Открыть доску в браузере
      batog new партия --lang ru         Создать сценарий для начала
      batog check партия.yaml            Всё ли по правилам и кто убит?
      batog render партия.yaml           Нарисовать SVG, PNG и GIF в папку out/
      batog dispute партия.yaml          Зависит ли ответ от прочтения правил?
      batog rules ram-length --lang ru   Одно правило с обоснованием

    Коды выхода: 0 — всё в порядке; 1 — нарушено правило или не сошлось ожидание; 2 — работу не удалось выполнить.
help-edit = Открыть доску в браузере: расставить, сыграть, спросить и сохранить картинку
help-edit-path = Сценарий, пусть ещё не созданный, или рабочая папка (по умолчанию текущая)
help-edit-port = Порт (по умолчанию любой свободный)
help-edit-no-open = Только напечатать адрес
help-edit-job = Выполнить одно долгое задание сервера
help-edit-browse = Открыть этот адрес в браузере
help-check = Разыграть сценарии: всё ли по правилам, кто убит, сошлись ли ожидания
help-render = Нарисовать схемы и анимации
help-book = Собрать книгу из текста и рисунков: веб-страницу или PDF
help-dispute = Разыграть при каждом прочтении правил и сказать, от чего зависит исход
help-explain = Объяснить, почему фишка убита или уцелела и что она сделала
help-rules = Показать все правила либо одно правило или прочтение с источником
help-show = Вывести позицию схемой, которую можно вставить в сценарий
help-threat = Сказать, какой бросок позволяет окружить каждый Замок
help-plan = Составить ход партии: занять клетки, убить фишки или прийти к нужной позиции
help-review = Разобрать партию: упущенные и подаренные победы, разомкнутые Контуры, неснятые фишки
help-new = Создать сценарий с пояснениями
help-schema = Вывести JSON Schema, по которой редакторы подсказывают и проверяют ключи
help-completions = Вывести скрипт автодополнения для командной оболочки
help-man = Вывести страницу руководства man
help-licence = Вывести лицензии программы и встроенного шрифта

help-help = Показать справку
help-version = Показать версию
help-lang = Язык отчётов и рисунков: en или ru; по умолчанию view.lang из файла, иначе en
help-files = Файлы сценариев, папки с ними или - для стандартного ввода
help-file = Файл сценария или - для стандартного ввода
help-json = Вывести строку JSON для каждого файла
help-rule = Играть по такому прочтению правил, например flank=opposite (см. `batog rules`)
help-turn = Спросить о ходе партии N, а не о последнем; 0 — начальная позиция, 4a.2 — ход варианта
help-output = Нарисовать ответ (SVG и PNG) в эту папку
help-theme = classic, print (чёрно-белая), dark или файл темы
help-crop = Показать часть доски: диапазон вида a10:m20, auto, follow (следом за игрой) или none
help-flip = Смотреть со стороны серебристо-золотых
help-no-flip = Отменить view.flip из файла
help-bare = Только доска, без заголовка, подписей и обозначений
help-no-bare = Отменить view.bare из файла
help-coordinates = Буквы и номера вдоль доски: on (по умолчанию) или off
help-no-coordinates = То же, что --coordinates off
help-transparent = Рисовать без фона
help-hide = Убрать части рисунка: title, status, headings, routes, numbers, unfired, legend, caption, verdict, narration, variations
help-show-flag = Вернуть такие части; numbers и unfired тогда рисуются для всех перемещений и Таранов
help-cell = Размер клетки: 5mm или 28 (в пикселях)
help-text = Размер текста: 9pt или 16px; при клетке в миллиметрах по умолчанию 9pt
help-width = Ширина рисунка: 120mm, 12cm, 5in или 1200px
help-dpi = Точек на дюйм; при размерах для печати по умолчанию 300
help-panel = Позиция до снятия убитых (before), после него (after), обе (both) или только вопрос (question)
help-turns = Какие ходы партии показать в анимации, например 3-5 или 4a.1-4a.3
help-pace = Показывать каждый шаг (step, по умолчанию), каждое перемещение (move) или только итог броска (turn)
help-motion = Фишки скользят (smooth, по умолчанию) или переставляются с клетки на клетку (off)
help-canvas = Точный размер для экрана: 16:9, 9:16, 1:1 или 1280x720
help-speed = 2 — вдвое быстрее, 0.5 — вдвое медленнее
help-render-turn = О каком ходе партии рассказывает схема: по умолчанию о последнем; 0 — начальная позиция, 4a.2 — ход варианта
help-render-output = Папка для рисунков (по умолчанию out) или - для одного рисунка в стандартный вывод
help-render-format = Что записать, через запятую: svg, png, pdf, gif, mp4 (нужен ffmpeg); по умолчанию svg,png,gif
help-render-frames = Записать и пронумерованные кадры в ПАПКА/ИМЯ/: step, move или turn
help-render-once = Проиграть GIF один раз, без повтора
help-watch = Повторять при каждом сохранении, пока не нажато Ctrl-C
help-book-files = Один файл Markdown либо сценарии и папки с ними, в порядке книги
help-book-turn = Показать только этот ход партии; 0 — начальная позиция
help-book-output = Файл .html, .pdf (нужен typst) или .typ (по умолчанию out/book.html), папка для book.html или - для стандартного вывода
help-book-title = Название книги
help-explain-cell = Клетка фишки или Замка, например d11
help-rules-id = Правило, прочтение или слова для поиска по-русски или по-английски; без них кратко выводятся все
help-plan-side = Кто ходит: красно-чёрные или серебристо-золотые
help-plan-occupy = Клетки и диапазоны, которые нужно занять
help-plan-kill = Убить фишки на этих клетках парами или Таранами
help-plan-most = Убить как можно больше фишек при броске --roll
help-plan-reach = Прийти к последней позиции этого сценария
help-plan-roll = Бросок, которого должно хватить: кубики 3+4, их сумма 7 или число ходов 70
help-plan-append = Дописать этот ход партии в файл: в конец партии или, если это её середина, как вариант
help-review-turn = Разобрать только ход партии N
help-new-name = Имя файла; окончание .yaml добавляется само
help-new-from = Взять за основу пример: double-contour-ram, twin-rams, castle-encirclement, example-game, flank или killing
help-completions-shell = Оболочка: bash, elvish, fish, powershell или zsh
