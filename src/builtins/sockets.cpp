// Sockets, signals and file watches, as streams. What fails gives its reason, as a Str.
#include "os/sockets.h"

#include <cerrno>
#include <cstring>

#include "builtins/handles.h"
#include "object/buffer.h"
#include "object/integer.h"
#include "object/list.h"
#include "os/events.h"
#include "vm/native.h"

namespace kiln {

namespace {

Value streamOrProblem(int descriptor) {
    return descriptor < 0 ? str(std::strerror(errno))
                          : streamObject(heap::make<os::Stream>(descriptor, true, true));
}

os::Endpoint endpoint(const Str* host, std::int64_t port, std::int64_t family) {
    return {host->utf8(), static_cast<int>(port), static_cast<os::Family>(family & 3)};
}

Value tuple(std::initializer_list<Value> parts) { return List::of({parts.begin(), parts.size()}); }

}  // namespace

// The family and the use are numbered as in os/sockets.h.
SUB("my sub open-socket(Str:D $host, Int:D $port, Int:D $family, Int:D $use, Int:D $backlog = 128)",
    Str* host, std::int64_t port, std::int64_t family, std::int64_t use, std::int64_t backlog) {
    std::string problem;
    const int socket = os::openSocket(endpoint(host, port, family), static_cast<os::SocketUse>(use & 3),
                                      static_cast<int>(backlog), problem);
    return socket < 0 ? str(problem) : streamOrProblem(socket);
}

SUB("my sub accept-connection(Mu $listener)", Value listener) {
    return streamOrProblem(os::acceptConnection(descriptorOf(listener)));
}
// A second stream on the same socket, so that one thread can write while another waits to read.
SUB("my sub duplicate-stream(Mu $socket)", Value socket) {
    return streamOrProblem(os::duplicateDescriptor(descriptorOf(socket)));
}
SUB("my sub shut-down(Mu $socket)", Value socket) { return os::shutDown(descriptorOf(socket)), nil(); }
SUB("my sub allow-broadcast(Mu $socket)", Value socket) {
    return boolean(os::allowBroadcast(descriptorOf(socket)));
}

// The host and port; none if there is no such end.
SUB("my sub socket-address(Mu $socket, :$peer)", Value socket, bool peer) {
    const std::optional<os::Endpoint> found = os::endpointOf(descriptorOf(socket), peer);
    return found ? tuple({str(found->host), makeInt(found->port)}) : tuple({});
}

SUB("my sub send-datagram(Mu $socket, Str:D $host, Int:D $port, Blob:D $bytes)", Value socket, Str* host,
    std::int64_t port, Value bytes) {
    std::string problem;
    return os::sendDatagram(descriptorOf(socket), endpoint(host, port, 0), TRY(bytesOf(bytes)), problem)
               ? nil()
               : str(problem);
}

// The bytes, host and port; Nil once the socket is shut down.
SUB("my sub receive-datagram(Mu $socket)", Value socket) {
    os::Endpoint from;
    const std::optional<std::string> bytes = os::receiveDatagram(descriptorOf(socket), from);
    return bytes ? tuple({makeBuf(*bytes), str(from.host), makeInt(from.port)}) : nil();
}

SUB("my sub signal-stream()") { return streamOrProblem(os::signalDescriptor()); }
SUB("my sub catch-signal(Int:D $signal, $catches)", std::int64_t signal, bool catches) {
    return boolean(os::catchSignal(static_cast<int>(signal), catches));
}

SUB("my sub watch-stream(Str:D $path)", Str* path) { return streamOrProblem(os::watchPath(path->utf8())); }
SUB("my sub end-watch(Mu $watch)", Value watch) { return os::endWatch(descriptorOf(watch)), nil(); }

// Pairs of a name and whether it was renamed. Nil among them is the end of the watch.
SUB("my sub await-changes(Mu $watch)", Value watch) {
    List* changes = List::make();
    for (const os::FileChange& each : os::awaitChanges(descriptorOf(watch)))
        changes->append(each.ends ? nil() : heap::make<Pair>(str(each.name), boolean(each.renamed)));
    if (changes->size() == 0) changes->append(nil());
    return changes;
}

}  // namespace kiln
