/* Whose files are whose, which of them is the program, and what an archive may hold. */
#include "grade/languages.h"
#include "suites.h"
#include "support/support.h"
#include "towerviz/base/files.h"
#include "towerviz/grade/handins.h"

#define NO_FILES                                                                                   \
    { .most_bytes = CLASS_MOST_BYTES, .most_files = CLASS_MOST_FILES }

/* A line a student: name, ID, standing and files. Finishes the uploads. */
static const char *describe(const char *roster, struct uploads *uploads) {
    static const char *const standings[] = {"missing", "unsure", "in", "unmatched"};
    struct handins handins = {0};
    struct input input;
    struct error error;
    ck_assert(input_open_text(&input, span_of(roster), &error));
    ck_assert(!*roster || roster_read(&handins.roster, &input, &error));
    ck_assert_msg(handins_sort_out(&handins, uploads, true, &error), "%s", error.message.text);
    const char *said = handins.left_out.text ? format("%s", handins.left_out.text) : "";
    for (size_t i = 0; i < handins.roster.count; i++) {
        const struct handin *handin = &handins.items[i];
        said = format("%s%s|%s|%s%s|%s", said, handins.roster.people[i].name,
                      handins.roster.people[i].id, standings[handin->standing],
                      handin->is_late ? " late" : "", handin->fault.text);
        for (size_t k = 0; k < handin->files.count; k++)
            said = format("%s%s%s", said, k > 0 ? " " : "", handin->files.files[k].path);
        said = format("%s\n%s", said, handin->notes.text);
    }
    handins_finish(&handins);
    uploads_finish(uploads);
    input_close(&input);
    return said;
}

/* Each line is a path, and may go on with `=` and the file's text, in which `~` is a line end. */
static struct uploads uploads_of(const char *list) {
    struct uploads uploads = NO_FILES;
    struct lines lines = {span_of(list), 0};
    for (struct span line; lines_next(&lines, &line);) {
        struct upload file = {0};
        struct error error;
        const char *path = keep(span_copy(span_take_word(&line, "=")));
        ck_assert(buffer_add(&file.bytes, span_trim_start(line, "="), &error));
        for (char *at = file.bytes.text; (at = strchr(at, '~'));)
            *at = '\n';
        ck_assert(uploads_add(&uploads, path, &file, &error));
        free(file.bytes.text);
    }
    return uploads;
}

static const struct {
    const char *roster, *paths, *expected;
} classes[] = {
    {"", "de_la_cruzana_LATE_7_70_my_bfs.py\nli_8_80_Main-1.java\nli_8_81_Cell.java\n",
     "de_la_cruzana|7|in late|my_bfs.py\nli|8|in|Cell.java Main.java\n"},
    {"", "li_8_99_a.py\nli_LATE_8_100_a-1.py\n", "li|8|in late|a-1.py a.py\n"},
    {"", "li_8_99_a.py\nli_8_100_a.py\n",
     "li|8|in|a.py\nli_8_99_a.py was left out: a later upload has its name\n"},
    {"",
     "Bo "
     "Ek_5_assignsubmission_file/a.c\nCy_6_assignsubmission_file_/src/"
     "b.c\nDi_7_assignsubmission_file_c.c\n",
     "Bo Ek|5|in|a.c\nCy|6|in|src/b.c\nDi|7|in|c.c\n"},
    {"", "all/ada.py\nall/bo/.DS_Store\nall/bo/a.py\n__MACOSX/all/._ada.py\n",
     "ada||in|ada.py\nbo||in|a.py\n"},
    {"", "Bo_5_assignsubmission_file/a.c\nBo_5_assignsubmission_file/b.c\n", "Bo|5|in|a.c b.c\n"},
    {"identifier,github_username\nAnn,ann\nMary,Mary-Ann\nBo,bo\n",
     "hw-1-bo/a.py\nhw-1-mary-ann/a.py\n",
     "Ann|ann|missing|\nMary|Mary-Ann|in|a.py\nBo|bo|in|a.py\n"},
    /* The ID wins over the name, and tells two of one name apart. */
    {"Student,ID\n\"Lee, Ann\",1\n\"Lee, Ann\",2\n\"New, Bo\",3\n",
     "leeann_2_20_a.py\nnewbo_3_30_b.py\n",
     "Lee, Ann|1|missing|\nLee, Ann|2|in|a.py\nNew, Bo|3|in|b.py\n"},
    /* Another name may be a group's, to which anyone could belong. */
    {"Student,ID\nAnn,1\nBo,3\n", "blue_3_30_b.py\n", "Ann|1|unsure|\nBo|3|in|b.py\n"},
    {"Student,ID\nAnn Lee,1\nBo,3\n", "bo_3_30_b.py\nleeann_2_20_a.py\n",
     "Ann Lee|1|unsure|\nBo|3|in|b.py\nleeann|2|unmatched|a.py\n"},
    {"Name,ID\nAnn Lee,s1\n", "leeann_2_20_a.py\n", "Ann Lee|2|in|a.py\n"},
    {"José de Ruiz\nLi, Zoë\n李明\n",
     "Zoe\xCC\x88 Li_5_assignsubmission_file/a.c\nderuizjose_1_10_a.py\n李明.py\n",
     "José de Ruiz|1|in|a.py\nLi, Zoë|5|in|a.c\n李明||in|李明.py\n"},
    {"Ann Lee\nAnn Lee\n", "ann_lee.py\n",
     "Ann Lee||unsure|\nAnn Lee||unsure|\nann_lee||unmatched|ann_lee.py\n"},
    {"Ann Lee\n", "leeann_1_10_a.py\nleeann_2_20_a.py\n",
     "Ann Lee||unsure|\nleeann|1|unmatched|a.py\nleeann|2|unmatched|a.py\n"},
    {"Ada Lovelace\nAnn\n", "ada.py\nnan.py\n",
     "Ada Lovelace||unsure|\nAnn||unsure|\nada||unmatched|ada.py\nnan||unmatched|nan.py\n"},
    {"René\nRene\n", "Rene\xCC\x81.py\n", "René||in|René.py\nRene||unsure|\n"},
};

START_TEST(files_go_to_their_students_and_never_by_a_guess) {
    struct uploads uploads = uploads_of(classes[_i].paths);
    ck_assert_str_eq(describe(classes[_i].roster, &uploads), classes[_i].expected);
}
END_TEST

static const char *const programs[][2] = {
    {"a.py=import grid\ngrid.py=input()\ntest_a.py=import a\nnotes.txt\n",
     "./a.py ./grid.py or ./test_a.py ./a.py ./grid.py or ./grid.py ./a.py"},
    {"a.py=input()\nb.py=input()\n", "./a.py ./b.py or ./b.py ./a.py"},
    {"a.py=input()\nmain.py=input()\n", "./main.py ./a.py or ./a.py ./main.py"},
    {"queue.c=/* main() */\nold.c=int main(){}\nin.c=\nz.c=#include \"in.c\"~int main(){scanf}\n",
     "./z.c ./queue.c or ./old.c ./queue.c ./in.c"},
    {"x (1).java=package a.b;// public class No~class Cell{char c='{';} public final class Go{void "
     "main(){}}\n",
     "./Go.java a.b.Go"},
    {"A.java=class Solution{void main(){}}\nB-2.java=public record Cell(int x){}\n",
     "./A.java ./Cell.java Solution"},
    {"src/lib.rs=fn f<'a>(x:&'a u8){}\nsrc/go.rs=fn f<'a>(){} fn main(){'a'}\n",
     "./src/go.rs ./src/lib.rs"},
    {"work.pdf\n", "no file is a program in a known language: work.pdf"},
};

START_TEST(the_likeliest_main_file_comes_first) {
    struct uploads uploads = uploads_of(programs[_i][0]);
    const struct candidates candidates = candidates_find(&uploads, false);
    const char *said = candidates.fault.text;
    for (size_t k = 0; k < candidates.count; k++) {
        struct sources sources = sources_gather(&uploads, candidates.files[k]);
        said = format("%s%s", said, k > 0 ? " or " : "");
        for (size_t i = 0; i < sources.paths.count; i++)
            said = format("%s%s%s", said, i > 0 ? " " : "", sources.paths.items[i]);
        if (sources.main_class.length > 0)
            said = format("%s %s", said, sources.main_class.text);
        words_finish(&sources.paths);
    }
    ck_assert_str_eq(said, programs[_i][1]);
    uploads_finish(&uploads);
}
END_TEST

static const char *describe_path(const char *path) {
    struct uploads uploads = NO_FILES;
    struct error error;
    if (uploads_read(&uploads, path, (const char *const[]){NULL}, &error))
        return describe("", &uploads);
    uploads_finish(&uploads);
    return format("%s", error.message.text);
}

/* `entries` is a dictionary in Python, in which `z` makes a zip and `link` a link's name. */
static void make_zip(const char *entries) {
    if (!HAS_ARCHIVE)
        skip("this build has no libarchive");
    const char *script =
        format("import io, zipfile\n"
               "def link(name):\n"
               "    info = zipfile.ZipInfo(name)\n"
               "    info.external_attr = 0o120777 << 16\n"
               "    return info\n"
               "def z(entries):\n"
               "    out = io.BytesIO()\n"
               "    with zipfile.ZipFile(out, 'w', zipfile.ZIP_DEFLATED) as made:\n"
               "        for name, data in entries.items():\n"
               "            made.writestr(name, data)\n"
               "    return out.getvalue()\n"
               "open('class.zip', 'wb').write(z(%s))\n",
               entries);
    ck_assert_str_eq(run_program(script, (const char *const[]){"python3", "-", NULL}).err, "");
}

static const char *const zips[][2] = {
    {"{'Zoe\\u0308_5_assignsubmission_file/p.zip': z({'p/q.zip': z({'a.py': ''}), '__MACOSX/._p': "
     "''})}",
     "Zoë|5|in|p/a.py\n"},
    {"{'../up.py': '', '/root.py': '', 'bo.zip': z({'a/../../b.py': '', link('c.py'): '../secret', "
     "'d.py': ''})}",
     "root.py was left out: its path leads out of its folder\nup.py was left out: its path leads "
     "out of its folder\n"
     "bo||in|a/b.py c.py d.py\na/b.py was left out: its path leads out of its folder\n"
     "c.py was left out: it is a link, or not a plain file\n"},
    {"{'ada.py': '', 'bo.zip': z({str(i): bytes(12 << 20) for i in range(3)})}",
     "ada||in|ada.py\nbo||in|bo.zip: the files have more than 32 MiB\n"},
    {"{'ada.py': bytes(33 << 20)}", "ada||in|ada.py\nada.py was left out: it is too large\n"},
    {"{'bo.zip': z({'b.zip': z({'c.zip': z({'d.zip': z({'a.py': ''})})})})}",
     "bo||in|archives may lie at most 3 deep\n"},
    {"{'ada.py': '', 'bo.zip': z({'a.py': 'text'})[:-30]}",
     "ada||in|ada.py\nbo||in|bo.zip: cannot read it as a zip or a tar: Unrecognized archive "
     "format\n"},
};

START_TEST(an_archive_is_unpacked_within_its_folder_and_its_limits) {
    make_zip(zips[_i][0]);
    ck_assert_str_eq(describe_path("class.zip"), zips[_i][1]);
}
END_TEST

START_TEST(only_sound_files_are_written_and_no_link_is_followed) {
    write_file("secret", "key");
    RUN_SHELL("mkdir -p subs/ada out; ln -s ../../secret subs/ada/a.py; ln -s ../.. subs/ada/up");
    RUN_SHELL("mkfifo subs/ada/pipe; echo 1 >subs/ada/b.py");
    struct uploads uploads = NO_FILES;
    struct error error;
    ck_assert(uploads_read(&uploads, "subs", (const char *const[]){NULL}, &error));
    ck_assert(uploads_add(&uploads, "../escaped", &(struct upload){0}, &error));
    ck_assert(uploads_write(&uploads, "out", &error));
    ck_assert_str_eq(RUN_SHELL("find out ! -type d").out, "out/ada/b.py\n");
    ck_assert(!file_stamp("escaped").exists);
    uploads_finish(&uploads);
}
END_TEST

void add_handins_tests(TCase *tests) {
    ADD_LOOP(tests, files_go_to_their_students_and_never_by_a_guess, classes);
    ADD_LOOP(tests, the_likeliest_main_file_comes_first, programs);
    ADD_LOOP(tests, an_archive_is_unpacked_within_its_folder_and_its_limits, zips);
    tcase_add_test(tests, only_sound_files_are_written_and_no_link_is_followed);
}
