// The link, against a stand-in for the studio on a port of its own.

#define _POSIX_C_SOURCE 200809L

#include <arpa/inet.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

#include "support.h"

static const struct timespec PAUSE = {0, 1000000};

static void take(int from, void *bytes, size_t length) {
    CHECK(recv(from, bytes, length, MSG_WAITALL) == (ssize_t)length);
}

// The body of the next message, which must be of that kind.
static Bytes message(int from, uint8_t kind) {
    uint8_t head[5];
    take(from, head, sizeof head);
    CHECK(head[0] == kind);
    Bytes body = {NULL, head[1] | head[2] << 8 | head[3] << 16 | (size_t)head[4] << 24};
    take(from, body.data = malloc(body.length), body.length);
    return body;
}

void the_link_reports_and_takes_edits(void) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int server = socket(AF_INET, SOCK_STREAM, 0);
    CHECK(bind(server, (struct sockaddr *)&address, size) == 0 && listen(server, 1) == 0);
    CHECK(getsockname(server, (struct sockaddr *)&address, &size) == 0);

    bool connected = false;
    FAILS(NOT_READY, gambol_link_is_connected(hero, &connected));
    FAILS(VALUE, gambol_link(hero, 70000));
    OK(gambol_link(hero, ntohs(address.sin_port)));
    int game = accept(server, NULL, NULL);
    for (char last[4] = {0}; memcmp(last, "\r\n\r\n", 4) != 0;) {
        memmove(last, last + 1, 3);
        take(game, last + 3, 1);
    }
    const char agreed[] = "HTTP/1.1 101 Switching Protocols\r\n\r\n";
    CHECK(send(game, agreed, strlen(agreed), 0) > 0);
    for (; !connected; nanosleep(&PAUSE, NULL)) OK(gambol_link_is_connected(hero, &connected));

    play(hero, 1);
    request(hero, "rest");
    play(hero, 1);
    Bytes own = read_file("graph.gambol"), pack = message(game, 0);
    Bytes quiet = message(game, 1), refused = message(game, 1);
    CHECK(pack.length == own.length && memcmp(pack.data, own.data, own.length) == 0);
    // After its snapshot, a report has the inputs: the second has the refused request too.
    uint32_t snapshots[2];
    memcpy(&snapshots[0], quiet.data, 4);
    memcpy(&snapshots[1], refused.data, 4);
    CHECK(refused.length - snapshots[1] > quiet.length - snapshots[0]);

    GambolProgram *edited;
    OK(gambol_link_take_program(hero, &edited));
    CHECK(edited == NULL);
    Bytes edit = read_file("hero.gambol");
    uint32_t length = (uint32_t)edit.length, wave;
    CHECK(send(game, &length, 4, 0) == 4 && send(game, edit.data, length, 0) == length);
    for (; !edited; nanosleep(&PAUSE, NULL)) OK(gambol_link_take_program(hero, &edited));
    OK(gambol_find(edited, GAMBOL_KIND_STATE, "wave", &wave));
    OK(gambol_reload(hero, edited));
    OK(gambol_force(hero, wave));
    gambol_program_free(edited);

    OK(gambol_link(hero, 0));
    char rest;
    CHECK(recv(game, &rest, 1, 0) == 0);
    close(game);
    close(server);
    free(own.data), free(pack.data), free(quiet.data), free(refused.data), free(edit.data);
}
