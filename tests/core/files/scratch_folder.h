#pragma once

#include <QTemporaryDir>
#include <fstream>
#include <sstream>
#include <string>

namespace gclab {

/// A folder that goes when the test ends.
class ScratchFolder {
public:
    std::string path(const std::string& name = "") const { return folder_.path().toStdString() + '/' + name; }

    /// Gives its path.
    std::string write(const std::string& name, const std::string& bytes) const {
        std::ofstream{path(name), std::ios::binary} << bytes;
        return path(name);
    }

    std::string read(const std::string& name) const {
        std::ostringstream bytes;
        bytes << std::ifstream{path(name), std::ios::binary}.rdbuf();
        return bytes.str();
    }

private:
    QTemporaryDir folder_;
};

}  // namespace gclab
