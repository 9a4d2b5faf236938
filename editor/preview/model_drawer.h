#pragma once

#include "feelsmith/formats/models/model_data.h"
#include "feelsmith/scenes/picture/picture.h"

#include <QVariantMap>

#include <functional>
#include <map>
#include <memory>

class QQuick3DObject;
class QQuick3DTextureData;

namespace feelsmith {

/// Draws all who wear one glTF model. It poses the model once for each moment of an animation that is on
/// show, and instances it. The larger the crowd, the fewer the moments and the triangles.
class ModelDrawer {
public:
    /// Makes one of the preview's QML components.
    using Create = std::function<QObject*(const char* component, const QVariantMap& properties)>;

    /// Adds its objects to `root`, which then owns them. What shows through is drawn from `bias` down, by
    /// less than 0.2.
    ModelDrawer(std::shared_ptr<const ModelData> model, QQuick3DObject& root, Create create, double bias);
    ~ModelDrawer();

    bool draws(const ModelData* model) const { return m_model.get() == model; }
    /// Returns what could not be shown.
    std::vector<std::string> fill(const Batch& batch, const Lens& lens);

private:
    /// What instances must have in common to be drawn together.
    struct Moment {
        int animation = -1;
        float seconds = 0;
        int layer = 0; ///< 0 is solid, and the rest fade, from the back.
        bool mirrored = false;

        auto operator<=>(const Moment&) const = default;
    };
    struct Wearer;
    struct Slot;
    enum class Pass : std::uint8_t { Solid, Depth, Blend };
    using Groups = std::map<Moment, std::vector<Instance>>;

    std::vector<Wearer> wearersOf(const Batch& batch, const Lens& lens,
                                  std::vector<std::string>& notes) const;
    const std::vector<ModelData::Part>& partsFor(std::size_t wearers);
    Groups groupsOf(const std::vector<Wearer>& wearers, const std::vector<ModelData::Part>& parts) const;
    std::unique_ptr<Slot> makeSlot();
    void pose(Slot& slot, const Moment& moment, const std::vector<ModelData::Part>& parts);
    void dress(Slot& slot, const Moment& moment, const std::vector<ModelData::Part>& parts);
    QObject* materialOf(std::size_t part, Pass pass, bool mirrored);
    QQuick3DTextureData* textureOf(int picture);

    std::shared_ptr<const ModelData> m_model;
    QQuick3DObject& m_root;
    Create m_create;
    double m_bias;
    std::vector<std::unique_ptr<Slot>> m_slots;
    std::map<int, std::vector<ModelData::Part>> m_coarse; ///< By how often the triangles are halved.
    std::map<std::tuple<std::size_t, Pass, bool>, QObject*> m_materials;
    std::map<int, QQuick3DTextureData*> m_textures;
};

} // namespace feelsmith
